import { isJsonObject, parseJson, pointerTo, type Json } from '../model/json.ts';
import type { ValueProblem } from '../schema/verdict.ts';
import { faultIn, roundingOf } from './json-text.ts';

/** What stands in a field while its text is no value that can be sent, such as "-" on the way to "-0.05". */
export class Unfinished {
  readonly text: string;
  readonly reason: string;

  constructor(text: string, reason: string) {
    this.text = text;
    this.reason = reason;
  }
}

export type FormValue = Json | Unfinished | FormValue[] | FormObject;
export interface FormObject {
  [key: string]: FormValue;
}

export function isFormObject(value: FormValue | undefined): value is FormObject {
  return isJsonObject(value) && !(value instanceof Unfinished);
}

export function propertyOf(value: FormValue | undefined, key: string): FormValue | undefined {
  return isFormObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** JSON text, with the text of unfinished fields where it stands, so that the JSON tab shows the same fault. */
export function printValue(value: FormValue, indent = '\n'): string {
  if (value instanceof Unfinished) return value.text;
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, child]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${printValue(child, inner)}`,
  );
  const body = lines.length > 0 ? `${lines.join(',')}${indent}` : '';
  return isList ? `[${body}]` : `{${body}}`;
}

export function unfinishedIn(value: FormValue, pointer = ''): ValueProblem[] {
  if (value instanceof Unfinished) return [{ pointer, message: value.reason }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    typeof child === 'object' ? unfinishedIn(child, pointerTo(pointer, key)) : [],
  );
}

/** What the text of a JSON field stands for. A blank one is left out. */
export function readJsonField(text: string): FormValue | undefined {
  if (text.trim() === '') return undefined;
  const fault = faultIn(text);
  return fault ? new Unfinished(text, fault.message) : parseJson(text);
}

const NUMERAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** Takes numbers as people write them: ".5", "5.", "+5", "007". */
export function readNumberField(text: string): FormValue | undefined {
  const numeral = text.trim();
  if (numeral === '') return undefined;
  const reason = NUMERAL.test(numeral) ? roundingOf(numeral) : 'This is not a number.';
  return reason ? new Unfinished(numeral, reason) : Number(numeral);
}
