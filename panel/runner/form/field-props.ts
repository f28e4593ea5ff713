import type { ReadonlySignal } from '@preact/signals';
import type { Change } from '../../../src/form/edits.ts';
import type { FormValue } from '../../../src/form/form-value.ts';
import type { Shape } from '../../../src/form/shape.ts';
import type { JsonObject } from '../../../src/model/json.ts';
import type { ValueProblem } from '../../../src/schema/verdict.ts';

/** Where in a form a field stands. */
export interface Place {
  root: JsonObject;
  problems: ReadonlySignal<readonly ValueProblem[]>;
  /** How many fields may be drawn inside it before the user has to ask for them. */
  budget: number;
  /** One entry for each group around it, by which a recursive schema is known. */
  above: readonly (Shape | undefined)[];
}

export interface ValueProps<Kind extends Shape = Shape> {
  place: Place;
  shape: Kind;
  pointer: string;
  label: string;
  value: FormValue | undefined;
  isOptional: boolean;
  update(change: Change): void;
}

export interface ControlProps<Kind extends Shape = Shape> extends ValueProps<Kind> {
  /** What ties a control to its label, description and error. */
  attributes: {
    id: string;
    name: string;

    'aria-describedby'?: string;
    'aria-invalid'?: boolean;
    'aria-required'?: boolean;
  };
}
