import { ACTS, THINGS, type Act, type Sense, type Vocabulary } from './vocabulary.ts';
import { fold } from './words.ts';

/** A word or phrase of a text, with all that it may mean. */
export interface Term {
  text: string;
  senses: ReadonlySet<Sense>;
  act?: Act;
  isNoun: boolean;
  form: 'plain' | 'inflected' | 'participle';
  /** The dictionary words that it may be a form of. */
  lemmas: string[];
  /** Not in the dictionary: taken for a verb by its place. */
  isGuess: boolean;
}

const CACHED_WORDS = 50_000;
const SHORTEST_HEAD = 4;
const LONGEST_WORD = 40;

export function listOf(words = ''): string[] {
  return fold(words).match(/\S+/g) ?? [];
}

export function termOf(
  text: string,
  senses: Sense[] = [],
  form: Term['form'] = 'plain',
  lemmas = [text],
): Term {
  const known = senses.length > 0;
  return {
    text,
    senses: new Set(senses),
    act: known ? ACTS.find((act) => senses.includes(act)) : undefined,
    isNoun: known && THINGS.some((thing) => senses.includes(thing)),
    form,
    lemmas,
    isGuess: false,
  };
}

function endingsOf(list: string | undefined) {
  return listOf(list).map((rule) => rule.split('>') as [ending: string, replacement: string]);
}

/** Looks up the words of one language in any of their forms. */
export class Lexicon {
  readonly vocabulary: Vocabulary;
  readonly particles: ReadonlySet<string>;
  readonly #senses = new Map<string, Sense[]>();
  /** By first word: the other words of each phrase. */
  readonly #phrases = new Map<string, string[][]>();
  readonly #terms = new Map<string, Term>();
  readonly #endings;
  readonly #participles;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.particles = new Set(listOf(vocabulary.particles).map((entry) => entry.replaceAll('_', ' ')));
    this.#endings = endingsOf(vocabulary.endings);
    this.#participles = endingsOf(vocabulary.participles);
    for (const [sense, words] of Object.entries(vocabulary.words)) {
      for (const entry of listOf(words)) this.#add(entry, sense as Sense);
    }
  }

  has(entry: string): boolean {
    return this.#senses.has(entry);
  }

  term(word: string): Term {
    let term = this.#terms.get(word);
    if (!term) {
      if (this.#terms.size === CACHED_WORDS) this.#terms.clear();
      this.#terms.set(word, (term = this.#resolve(word)));
    }
    return term;
  }

  /** The longest phrase that starts with `first` and goes on at `words[next]`, and how many words it adds. */
  phrase(first: Term, words: string[], next: number): [Term, number] | undefined {
    let longest: [Term, number] | undefined;
    for (const lemma of first.lemmas) {
      const phrases = this.#phrases.get(lemma);
      if (!phrases) continue;
      for (const rest of phrases) {
        if (rest.length <= (longest?.[1] ?? 0) || !this.#continues(rest, words, next)) continue;
        const text = [first.text, ...words.slice(next, next + rest.length)].join(' ');
        const entry = [lemma, ...rest].join('_');
        longest = [termOf(text, this.#senses.get(entry), first.form, [entry]), rest.length];
      }
    }
    return longest;
  }

  #continues(rest: string[], words: string[], next: number): boolean {
    return rest.every((part, index) => {
      const word = words[next + index];
      return word === part || (word !== undefined && this.term(word).lemmas.includes(part));
    });
  }

  #add(entry: string, sense: Sense) {
    const senses = this.#senses.get(entry);
    if (senses) return void senses.push(sense);
    this.#senses.set(entry, [sense]);
    if (!entry.includes('_')) return;
    const [first = '', ...rest] = entry.split('_');
    const phrases = this.#phrases.get(first);
    if (phrases) phrases.push(rest);
    else this.#phrases.set(first, [rest]);
  }

  #lemmasOf(word: string, endings: [string, string][]): string[] {
    const lemmas = [];
    for (const rule of endings) {
      if (word.endsWith(rule[0])) lemmas.push(word.slice(0, -rule[0].length) + rule[1]);
    }
    return lemmas;
  }

  #sensesOf(lemmas: string[]): Sense[] {
    const senses: Sense[] = [];
    for (const lemma of lemmas) {
      const found = this.#senses.get(lemma);
      // Short function words do not inflect: "as" is no plural of "a".
      if (found && (lemma.length > 2 || lemma === lemmas[0])) senses.push(...found);
    }
    return senses;
  }

  #resolve(word: string): Term {
    if (word.length > LONGEST_WORD) return termOf(word);
    const lemmas = [word, ...this.#lemmasOf(word, this.#endings)];
    const senses = this.#sensesOf(lemmas);
    if (senses.length > 0) return termOf(word, senses, this.has(word) ? 'plain' : 'inflected', lemmas);
    const verbs = [word, ...this.#lemmasOf(word, this.#participles)];
    const acts = this.#sensesOf(verbs).filter((sense) => ACTS.includes(sense as Act));
    if (acts.length > 0) return termOf(word, acts, 'participle', verbs);
    const { adverbs } = this.vocabulary;
    if (adverbs && word.endsWith(adverbs)) return termOf(word, ['filler']);
    return termOf(word, this.vocabulary.compounds ? this.#headOf(lemmas) : [], 'plain', lemmas);
  }

  #headOf(lemmas: string[]): Sense[] {
    for (let start = 3; start <= (lemmas[0]?.length ?? 0) - SHORTEST_HEAD; start++) {
      const heads = lemmas.map((lemma) => lemma.slice(start)).filter((head) => head.length >= SHORTEST_HEAD);
      const things = this.#sensesOf(heads).filter((sense) => THINGS.some((thing) => thing === sense));
      if (things.length > 0) return things;
    }
    return [];
  }
}
