import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { shapeOfArguments } from '../../../src/form/shape.ts';
import type { JsonObject } from '../../../src/model/json.ts';
import type { ValueProblem } from '../../../src/schema/verdict.ts';
import { Button } from '../../ui/Button.tsx';
import type { Arguments } from '../arguments.ts';
import { Field } from './Field.tsx';
import './FormTab.css';
import { FIELD_BUDGET } from './groups.tsx';

interface FormTabProps {
  root: JsonObject;
  args: Arguments;
  problems: readonly ValueProblem[];
  showJson(): void;
}

export function FormTab({ root, args, problems, showJson }: FormTabProps) {
  const ofSchema = useSignal(problems);
  useLayoutEffect(() => void (ofSchema.value = problems), [problems]);
  const all = useComputed(() => {
    const unfinished = args.unfinished.value;
    // The validator has not seen a text with unfinished fields, so what it last said of them is stale.
    return [
      ...unfinished,
      ...ofSchema.value.filter(({ pointer }) => !unfinished.some((one) => one.pointer === pointer)),
    ];
  });
  const place = useMemo(() => ({ root, problems: all, budget: FIELD_BUDGET, above: [] }), [root]);
  const value = args.value.value;
  if (value === undefined) {
    return (
      <p class="notice">
        The form cannot show these arguments as they are written.{' '}
        <Button look="link" onClick={showJson}>
          Edit them as JSON
        </Button>
      </p>
    );
  }
  return (
    <div class="schema-form">
      <Field
        place={place}
        shape={shapeOfArguments(root)}
        pointer=""
        label="arguments"
        value={value}
        isOptional={false}
        update={args.update}
      />
    </div>
  );
}
