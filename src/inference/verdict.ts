import type { Term } from './lexicon.ts';

export interface Inference {
  /** `undefined` where the definition does not make it clear. */
  value: boolean | undefined;
  /** A short phrase that quotes the words on which the value rests. */
  because?: string;
}

export const UNCLEAR: Inference = { value: undefined };

export function says(
  value: boolean,
  where: 'name' | 'description' | 'definition',
  ...terms: (Term | undefined)[]
): Inference {
  const quoted = terms.flatMap((term) => (term ? [`"${term.text}"`] : []));
  return { value, because: `the ${where} says ${quoted.join(' and ')}` };
}
