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
  /** Says nothing without its object: run, generate, perform. */
  'do',
] as const;
export type Act = (typeof ACTS)[number];

/** What a noun is, for the hints. */
export const THINGS = [
  /** What one person says to others, so that to make one is to send it: comment, email. */
  'speech',
  /** Other text that by nature comes from other people: inbox, transcript, web search. */
  'outside',
  /** A holder of text that may be anyone's: page, file. */
  'document',
  /** Text as such: body, content. */
  'prose',
  /** A figure or state that carries no prose: count, status. */
  'tally',
  /** Information of any kind: details, history. */
  'facts',
  /** A commitment: order, booking, payment. */
  'deal',
  /** What is costly to lose: account, database. */
  'vital',
  /** What is cheap to redo: cart, filter, draft. */
  'slight',
  /** Any other word that is a noun as often as a verb. */
  'noun',
] as const;

/** What else a word tells. */
type Mark =
  /** "Read-only", "no side effects". */
  | 'harmless'
  /** "Cannot be undone", "real money". */
  | 'final'
  /** "Can be undone", "to the trash". */
  | 'reversible'
  /** "User-generated", "untrusted". */
  | 'untrusted'
  /** Other people as a source: "shared", "community". */
  | 'others'
  /** The site as a source: "our", "built-in". */
  | 'own'
  /** A site whose content is its users': "Reddit". */
  | 'platform'
  /** A verb of searching. */
  | 'search'
  /** Not yet sent or binding: "draft". */
  | 'draft'
  /** Speech that, in the singular, usually names a field of a record: "email", "message". */
  | 'field'
  /** What a shop sells, or tells of it. An `outside` word that is also listed here can mean either: "ticket". */
  | 'goods'
  /** A noun too, but a verb wherever it opens a name: set, clear. */
  | 'imperative'
  /** Opens a name that asks: is, can. */
  | 'question';

type FunctionWord =
  /** Articles and object pronouns: what follows a verb and precedes a noun. */
  | 'article'
  | 'preposition'
  /** Links a noun to its owner. */
  | 'of'
  /** Leads to what is searched by. */
  | 'by'
  /** Leads to more of what is returned. */
  | 'with'
  | 'and'
  | 'not'
  /** Opens a condition or a purpose, whose verbs are not the tool's: if, before, so that. */
  | 'aside'
  /** Opens a relative clause, or marks the verb beside it as describing a noun. */
  | 'relative'
  /** Says that the next verb is what a call brings about. */
  | 'will'
  /** May stand before the main verb: "this tool lets you". In Japanese, what makes a noun a verb. */
  | 'filler'
  /** Tells the agent when or how to call: use, call. */
  | 'usage';

export type Sense = Act | (typeof THINGS)[number] | Mark | FunctionWord;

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
  /** The same for participles and gerunds, which never lead a clause. */
  participles?: string;
  /** What a verb may leave at the end of its clause: "legt … an" is "anlegen", "signs … in" is "sign in". */
  particles?: string;
  /** Nouns are written together, and the last one is the head. */
  compounds?: boolean;
  /** In a run of nouns the last is the head, so the others only qualify it. */
  isHeadLast?: boolean;
  /** The ending of adverbs, which may stand before a verb. */
  adverbs?: string;
  words: Partial<Record<Sense, string>>;
}
