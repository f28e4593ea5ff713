import { ANY_NOUN, type Act } from './vocabulary.ts';

/** All that a word may be. */
export interface Senses {
  act: Act | undefined;
  /** Bits of `Meaning`. */
  meaning: number;
  /** Bits of `Role`. */
  role: number;
}

/** A word or phrase of a text. */
export interface Term extends Senses {
  text: string;
  form: 'plain' | 'inflected' | 'participle';
  /** The dictionary words that it may be a form of. */
  lemmas: string[];
  isKnown: boolean;
  isNoun: boolean;
  /** Whether it can lead a clause. */
  isVerb: boolean;
  /** Not in the dictionary: taken for a verb by its place. */
  isGuess: boolean;
}

const OPEN_ACTS: Act[] = ['read', 'view', 'do', 'make'];

export const NO_SENSES: Senses = { act: undefined, meaning: 0, role: 0 };

export function termOf(
  text: string,
  { act, meaning, role }: Senses,
  form: Term['form'] = 'plain',
  lemmas = [text],
): Term {
  return {
    text,
    act,
    meaning,
    role,
    form,
    lemmas,
    isKnown: act !== undefined || meaning + role > 0,
    isNoun: (meaning & ANY_NOUN) !== 0,
    isVerb: act !== undefined && form !== 'participle',
    isGuess: false,
  };
}

/** Takes a word for a verb of change by its place alone. */
export function guessedDeed(term: Term): Term {
  return { ...term, act: 'change', isGuess: true };
}

/** Whether a term, or any term of a clause, has one of these meanings. */
export function means(holder: { meaning: number } | undefined, meanings: number): boolean {
  return holder !== undefined && (holder.meaning & meanings) !== 0;
}

export function plays(holder: { role: number } | undefined, roles: number): boolean {
  return holder !== undefined && (holder.role & roles) !== 0;
}

/** Whether a verb changes something, whatever its object. */
export function writes(verb: Term | undefined): boolean {
  return verb?.act !== undefined && !OPEN_ACTS.includes(verb.act);
}

/** The first term that has one of these meanings. */
export function termMeaning(holder: { meaning: number; terms: Term[] }, meanings: number): Term | undefined {
  return (holder.meaning & meanings) === 0 ? undefined : holder.terms.find((term) => term.meaning & meanings);
}

/** A noun, or a word that the vocabulary lacks and that is too long to be grammar. */
export function isContentWord({ isNoun, isKnown, text }: Term): boolean {
  return isNoun || (!isKnown && text.length > (text < '\u3041' ? 2 : 1));
}
