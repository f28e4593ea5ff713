/** What a verb says that a tool does. A word with several of these acts as the earliest. */
export const ACTS = [
  /** Destroys data: delete, wipe. */
  'destroy',
  /** Pays, sends, books or publishes, whatever its object. */
  'send',
  /** Hands in, which binds unless the object is slight: submit. */
  'submit',
  /** Brings to an end, which binds if the object is a deal or speech: confirm, complete. */
  'settle',
  /** Takes away or calls off, which matters if the object does: remove, cancel. */
  'remove',
  /** Brings into being, which binds if the object is a deal or speech: create, add. */
  'create',
  /** Stops short of committing: draft, fill in. */
  'prepare',
  /** Changes state in any other way. */
  'change',
  /** Reads or computes. */
  'read',
  /** Changes only what is on screen, which authors fairly call either read-only or not. */
  'view',
  /** Does what its object names: run, perform. */
  'do',
  /** Yields something, which it may or may not keep: generate, plan. */
  'make',
] as const;
export type Act = (typeof ACTS)[number];

/** What a word tells of a tool. These are bits, so that one test asks after several, or of a whole clause. */
export const Meaning = {
  /** What one person says to others, so that to make one is to send it: comment, email. */
  speech: 1 << 0,
  /** Other text that by nature comes from other people: inbox, transcript, web search. */
  outside: 1 << 1,
  /** A holder of text that may be anyone's: page, file. */
  document: 1 << 2,
  /** Text as such: body, content. */
  prose: 1 << 3,
  /** A figure or state that carries no prose: count, status. */
  tally: 1 << 4,
  /** Information of any kind: details, history. */
  facts: 1 << 5,
  /** A commitment: order, booking, payment. */
  deal: 1 << 6,
  /** What is costly to lose: account, database. */
  vital: 1 << 7,
  /** What is cheap to redo: cart, filter. */
  slight: 1 << 8,
  /** Any other word that is a noun as often as a verb. */
  noun: 1 << 9,

  /** "Read-only", "no side effects". */
  harmless: 1 << 10,
  /** "Cannot be undone", "real money". */
  final: 1 << 11,
  /** "Can be undone", "to the trash". */
  reversible: 1 << 12,
  /** "User-generated", "untrusted". */
  untrusted: 1 << 13,
  /** Other people as a source: "shared", "community". */
  others: 1 << 14,
  /** The site as a source: "our", "built-in". Settles a word that is also listed as others' text: "our news". */
  own: 1 << 15,
  /** A site whose content is its users': "Reddit". */
  platform: 1 << 16,
  /** A verb of searching. */
  search: 1 << 17,
  /** Not yet sent or binding. */
  draft: 1 << 18,
  /** Speech that, in the singular, usually names a field of a record: "email", "message". */
  field: 1 << 19,
  /** Settles a word that is listed both here and as others' text: a "ticket" with a "seat", a "post" on a "blog". */
  inHouse: 1 << 20,
  /** A document that is nothing but text, so that to get one is to get its text: note. */
  writing: 1 << 21,
  /** A verb of change that has no harmless sense, as "picks", "flags" or "takes" have. */
  effect: 1 << 22,
  /** Owns up to a change in passing: "will be marked". */
  sideEffect: 1 << 23,
  /** Asks for care: "confirm", "warning". */
  caution: 1 << 24,
  /** People who use the site: "customers", "guests". */
  people: 1 << 25,
  /** What such people did to put text there: "wrote", "asked". */
  said: 1 << 26,
  /** A verb that yields a verdict or a figure, and never the text that it is given: validate, count. */
  verdict: 1 << 27,
  /** A verb of reading that can also mean to write: track, report. */
  twoFaced: 1 << 28,
  /** What is other people's text once they are named: "questions" of "buyers". */
  voice: 1 << 29,
  /** Announces what else a call does: "Side effects:". */
  effectLabel: 1 << 30,
} as const;

export const ANY_NOUN = Meaning.noun * 2 - 1;
export const INFORMATION = Meaning.tally | Meaning.facts;
export const FOREIGN = Meaning.speech | Meaning.outside;

/** What a word does in its sentence. */
export const Role = {
  /** Articles and object pronouns: what follows a verb and precedes a noun. */
  article: 1 << 0,
  preposition: 1 << 1,
  /** Links a noun to its owner. */
  of: 1 << 2,
  /** Leads to what is searched by. */
  by: 1 << 3,
  /** Leads to more of what is returned. */
  with: 1 << 4,
  and: 1 << 5,
  not: 1 << 6,
  /** Opens a condition or a purpose, whose verbs are not the tool's: if, before, so that. */
  aside: 1 << 7,
  /** Opens a relative clause, or marks the verb after it as describing a noun. */
  relative: 1 << 8,
  /** Says that the next verb is what a call brings about. */
  will: 1 << 9,
  /** May stand before the main verb: "this tool lets you". In Japanese, what makes a noun a verb. */
  filler: 1 << 10,
  /** Tells the agent when or how to call: use, call. */
  usage: 1 << 11,
  /** A noun too, but a verb wherever it opens a name: set, clear. */
  imperative: 1 << 12,
  /** Opens a name that asks: is, can. */
  question: 1 << 13,

  stop: 1 << 14,
  comma: 1 << 15,
  open: 1 << 16,
  close: 1 << 17,
  /** An identifier or an address, whose words are not the sentence's. */
  reference: 1 << 18,
  /** An article that can also stand alone, for the tool: this. */
  pronoun: 1 << 19,
  /** Puts the object before a verb that does something to it: 把. */
  handling: 1 << 20,
} as const;

export type WordLists = Partial<Record<Act | keyof typeof Meaning | keyof typeof Role, string>>;

/**
 * One language. Lists are separated by white space, and `_` joins the words of a phrase.
 * Words stand in their dictionary form; case and accents do not matter.
 */
export interface Vocabulary {
  /** Where a clause has its verb. */
  verbPlace: 'first' | 'after-phrases' | 'last';
  /** Frequent words that tell this language from the others in the same script. */
  markers?: string;
  /** `ies>y`: a word that ends in "ies" may be a form of one that ends in "y". */
  endings?: string;
  /** The same for participles and gerunds, which do not lead a clause. */
  participles?: string;
  /** What a verb may leave at the end of its clause: "legt … an" is "anlegen", "signs … in" is "sign in". In Chinese, what completes a verb: 改掉 is 改. */
  particles?: string;
  /** The ending of adverbs, which may stand before a verb. */
  adverbs?: string;
  /** Nouns are written together, and so are a verb and its particle. */
  compounds?: boolean;
  /** An umlaut may be typed as its vowel and an e, as names do. */
  umlauts?: boolean;
  /** In a run of nouns the last is the head, so the others only qualify it. */
  isHeadLast?: boolean;
  words: WordLists;
}
