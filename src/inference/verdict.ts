import type { Term } from './term.ts';

export interface Inference {
  /** `undefined` where the definition does not make it clear. */
  value: boolean | undefined;
  /** A short phrase that quotes the words on which the value rests. */
  because?: string;
}

export const UNCLEAR: Inference = { value: undefined, because: undefined };
/** Nothing in the definition points to it. */
export const NO_SIGN: Inference = { value: false, because: undefined };

export function says(
  value: boolean,
  where: 'name' | 'description' | 'definition',
  first: Term | undefined,
  second?: Term,
): Inference {
  return { value, because: `the ${where} says "${first?.text}"${second ? ` and "${second.text}"` : ''}` };
}
