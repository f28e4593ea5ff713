import type { ErrorObject } from 'ajv';
import { pointerKeys, pointerTo, type Json } from '../model/json.ts';
import type { ValueProblem } from './verdict.ts';

const MOST_ERRORS_READ = 2_000;
const MOST_PROBLEMS = 50;
const MOST_LISTED = 10;

const isUnion = ({ keyword }: ErrorObject) => keyword === 'anyOf' || keyword === 'oneOf';
const listed = (items: string[], separator: string) =>
  [...items.slice(0, MOST_LISTED), ...(items.length > MOST_LISTED ? ['…'] : [])].join(separator);

function pointerOf({ instancePath, params }: ErrorObject): string {
  const key: unknown = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  return typeof key === 'string' ? pointerTo(instancePath, key) : instancePath;
}

function demandOf(error: ErrorObject): string {
  const { keyword, params, message = 'is not valid' } = error;
  if (params.missingProperty !== undefined) return 'is required';
  if (pointerOf(error) !== error.instancePath) return 'is not in the schema';
  if (keyword === 'const') return `must be ${JSON.stringify(params.allowedValue)}`;
  if (keyword === 'type') return `must be ${[params.type].flat().join(' or ')}`;
  if (keyword !== 'enum') return message;
  const choices = (params.allowedValues as Json[])
    .slice(0, MOST_LISTED + 1)
    .map((choice) => JSON.stringify(choice));
  return `must be one of ${listed(choices, ', ')}`;
}

/** Ajv reports each branch of a union as if the value had to pass them all. */
function demandsOf(errors: ErrorObject[]): string[] {
  const demands = [...new Set(errors.filter((error) => !isUnion(error)).map(demandOf))];
  if (!errors.some(isUnion)) return demands;
  if (demands.length === 0) return errors.slice(0, 1).map(demandOf);
  const whole = errors.find(
    ({ keyword, schemaPath }) => keyword === 'enum' && !/\/(?:any|one)Of\/\d+\/enum$/.test(schemaPath),
  );
  return [whole ? demandOf(whole) : listed(demands, ', or ')];
}

/** Ajv's errors as sentences that name the field. */
export function problemsOf(errors: ErrorObject[]): ValueProblem[] {
  const byPointer = new Map<string, ErrorObject[]>();
  // An `if` error only repeats that its `then` failed.
  for (const error of errors.slice(0, MOST_ERRORS_READ).filter(({ keyword }) => keyword !== 'if')) {
    const pointer = pointerOf(error);
    byPointer.set(pointer, [...(byPointer.get(pointer) ?? []), error]);
  }
  const problems = [...byPointer].flatMap(([pointer, ofField]) => {
    const field = pointer ? `"${pointerKeys(pointer).join('.')}"` : 'The value';
    return demandsOf(ofField).map((demand) => ({ pointer, message: `${field} ${demand}` }));
  });
  return problems.slice(0, MOST_PROBLEMS);
}
