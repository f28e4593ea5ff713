import { NO_SENSES, termOf, type Senses, type Term } from './term.ts';
import { ACTS, ANY_NOUN, Meaning, Role, type Vocabulary, type WordLists } from './vocabulary.ts';
import { fold } from './words.ts';

/** A term as the lexicon keeps it. */
export interface Word {
  term: Term;
  /** The phrases that it may open, longest first. */
  phrases: Phrase[] | undefined;
  /** Whether it is the second word of any phrase. Most are not, which spares trying each. */
  isSecond: boolean;
}

interface Phrase {
  entry: string;
  rest: string[];
}

type Endings = Map<string | undefined, { ending: string; replacement: string }[]>;

const CACHED_WORDS = 50_000;
const SHORTEST_HEAD = 4;
const LONGEST_WORD = 40;
const TYPED_UMLAUT = /([aou])e/g;
const ADVERB: Senses = { ...NO_SENSES, role: Role.filler };

/** Every language has these, and `_` stands where an identifier was. */
const PUNCTUATION: WordLists = {
  stop: '. ! ? ; : ¶ 。 ！ ？ ； ： — – |',
  comma: ', ， 、 /',
  open: '( [ （ 【',
  close: ') ] ） 】',
  reference: '_',
};

export function listOf(words = ''): string[] {
  return fold(words).match(/\S+/g) ?? [];
}

function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value) {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** By last letter, so that a word is tried against few of them. */
function endingsOf(list: string | undefined): Endings {
  const endings: Endings = new Map();
  for (const rule of listOf(list)) {
    const [ending = '', replacement = ''] = rule.split('>');
    append(endings, ending.at(-1), { ending, replacement });
  }
  return endings;
}

function lemmasOf(word: string, endings: Endings): string[] {
  const lemmas = [word];
  endings.get(word[word.length - 1])?.forEach(({ ending, replacement }) => {
    // Short function words do not inflect: "as" is no plural of "a".
    if (word.length - ending.length + replacement.length < 3 || !word.endsWith(ending)) return;
    lemmas.push(word.slice(0, -ending.length) + replacement);
  });
  return lemmas;
}

function longestByInitial(entries: Iterable<string>) {
  const lengths = new Map<string | undefined, number>();
  for (const entry of entries) lengths.set(entry[0], Math.max(entry.length, lengths.get(entry[0]) ?? 0));
  return lengths;
}

function merged(first: Senses, second: Senses): Senses {
  const isSecond = !first.act || (second.act && ACTS.indexOf(second.act) < ACTS.indexOf(first.act));
  return {
    act: isSecond ? second.act : first.act,
    meaning: first.meaning | second.meaning,
    role: first.role | second.role,
  };
}

function sensesNamed(list: string): Senses {
  const bitIn = (bits: Record<string, number>) => bits[list] ?? 0;
  return { act: ACTS.find((act) => act === list), meaning: bitIn(Meaning), role: bitIn(Role) };
}

/** Looks up the words of one language in any of their forms. */
export class Lexicon {
  readonly vocabulary: Vocabulary;
  readonly particles: ReadonlySet<string>;
  readonly #lender: Lexicon | undefined;
  readonly #entries = new Map<string, Senses>();
  readonly #phrases = new Map<string, Phrase[]>();
  readonly #seconds = new Set<string | undefined>();
  readonly #words = new Map<string, Word>();
  readonly #endings: Endings;
  readonly #participles: Endings;
  #longest: Map<string | undefined, number> | undefined;

  /** `lender` is the language whose nouns this one borrows. */
  constructor(vocabulary: Vocabulary, lender?: Lexicon) {
    this.vocabulary = vocabulary;
    this.particles = new Set(listOf(vocabulary.particles).map((entry) => entry.replaceAll('_', ' ')));
    this.#lender = lender;
    this.#endings = endingsOf(vocabulary.endings);
    this.#participles = endingsOf(vocabulary.participles);
    for (const [list, entries] of Object.entries({ ...vocabulary.words, ...PUNCTUATION })) {
      const senses = sensesNamed(list);
      listOf(entries).forEach((entry) => this.#add(entry, senses));
    }
  }

  /** The length of the longest entry that starts at `start`, for text without spaces. 0 where none does. */
  longestAt(run: string, start: number): number {
    this.#longest ??= longestByInitial(this.#entries.keys());
    let length = Math.min(this.#longest.get(run[start]) ?? 0, run.length - start);
    while (length > 0 && !this.#entries.has(run.slice(start, start + length))) length--;
    return length;
  }

  word(text: string): Word {
    let word = this.#words.get(text);
    if (word === undefined) {
      if (this.#words.size === CACHED_WORDS) this.#words.clear();
      const term = this.#resolve(text);
      const isSecond = term.lemmas.some((lemma) => this.#seconds.has(lemma));
      this.#words.set(text, (word = { term, phrases: this.#phrasesOpenedBy(term), isSecond }));
    }
    return word;
  }

  /** The longest phrase that `first` opens and that goes on at `texts[next]`, with how many words it adds. */
  phrase(
    { term, phrases = [] }: Word,
    texts: string[],
    next: number,
  ): { term: Term; added: number } | undefined {
    const second = texts[next];
    if (second === undefined) return undefined;
    const {
      term: { lemmas },
      isSecond,
    } = this.word(second);
    if (!isSecond) return undefined;
    for (let index = 0; index < phrases.length; index++) {
      const { entry, rest } = phrases[index] as Phrase;
      if (!lemmas.includes(rest[0] as string)) continue;
      if (!rest.every((part, place) => this.word(texts[next + place] ?? '').term.lemmas.includes(part)))
        continue;
      const text = `${term.text} ${texts.slice(next, next + rest.length).join(' ')}`;
      return { term: termOf(text, this.#sensesOf([entry]), term.form, entry.split('_')), added: rest.length };
    }
    return undefined;
  }

  #add(entry: string, senses: Senses) {
    const known = this.#entries.get(entry);
    this.#entries.set(entry, known ? merged(known, senses) : senses);
    if (known || entry.indexOf('_') < 1) return;
    const rest = entry.split('_');
    append(this.#phrases, rest.shift(), { entry, rest });
    this.#seconds.add(rest[0]);
  }

  #phrasesOpenedBy({ lemmas }: Term): Phrase[] | undefined {
    let phrases: Phrase[] | undefined;
    lemmas.forEach((lemma) => {
      const opened = this.#phrases.get(lemma);
      if (opened) phrases = (phrases ?? []).concat(opened);
    });
    return phrases?.sort((first, second) => second.rest.length - first.rest.length);
  }

  #sensesOf(lemmas: string[]): Senses {
    return lemmas.reduce((senses, lemma) => {
      const found = this.#entries.get(lemma);
      return found && senses !== NO_SENSES ? merged(senses, found) : (found ?? senses);
    }, NO_SENSES);
  }

  #resolve(text: string): Term {
    if (text.length > LONGEST_WORD) return termOf(text, NO_SENSES);
    const lemmas = lemmasOf(text, this.#endings);
    const respelt = this.vocabulary.umlauts ? text.replace(TYPED_UMLAUT, '$1') : text;
    if (respelt !== text) lemmas.push(...lemmasOf(respelt, this.#endings));
    const senses = this.#sensesOf(lemmas);
    if (senses !== NO_SENSES && senses.meaning !== Meaning.said)
      return termOf(
        text,
        senses,
        this.#entries.has(text) || this.#entries.has(respelt) ? 'plain' : 'inflected',
        lemmas,
      );
    const verbs = lemmasOf(text, this.#participles);
    const { act } = this.#sensesOf(verbs);
    if (act || senses.meaning)
      return termOf(text, { act, meaning: senses.meaning, role: 0 }, 'participle', verbs);
    const { adverbs, compounds } = this.vocabulary;
    if (adverbs && text.endsWith(adverbs)) return termOf(text, ADVERB);
    const lent = this.#lender?.word(text).term;
    const meaning = lent?.meaning || (compounds ? this.#meaningOfHead(lemmas) : 0);
    return termOf(text, { act: undefined, meaning, role: 0 }, lent?.meaning ? lent.form : 'plain', lemmas);
  }

  #meaningOfHead(lemmas: string[]): number {
    for (let start = 3; start <= (lemmas[0]?.length ?? 0) - SHORTEST_HEAD; start++) {
      const heads = lemmas.map((lemma) => lemma.slice(start)).filter((head) => head.length >= SHORTEST_HEAD);
      const { meaning } = this.#sensesOf(heads);
      if (meaning & ANY_NOUN) return meaning;
    }
    return 0;
  }
}
