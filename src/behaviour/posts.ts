import { childOf, isJsonObject, type Json, type JsonObject } from '../model/json.ts';
import type { Content, Place } from './content.ts';
import { plainWords } from './naming.ts';

export interface Post {
  text: string;
  /** What makes it a post: `"author" with "body"`. */
  shape: string;
}

/** A writer wrote what stands beside them; a person may only be its subject. A text is somebody's words; a remark may be the site's. */
type Role = 'writer' | 'person' | 'name' | 'text' | 'remark' | 'blurb' | 'rating' | 'ware';

const ROLES: [Role, RegExp][] = [
  [
    'writer',
    /^(?:author|sender|reviewer|commenter|commentator|poster|writer|asker|reporter|(?:posted|written|sent|submitted|reviewed|asked)?by|autore?|auteur|verfasser|absender|remitente|remetente|expediteur|作者|投稿者|发件人)(?:name|id|email|handle)?$/,
  ],
  [
    'person',
    /^(?:from|who|user|customer|member|guest|buyer|seller|visitor|owner|creator|createdby|contributor|participant|speaker|handle|login|nick|screen|display|(?:be)?nutzer|kunde|usuario|utilisateur|cliente|用户名?|ユーザー名?)(?:name|id|email)?$/,
  ],
  ['name', /^(?:(?:first|full)?name|email|nom|nombre|nome)$/],
  [
    'text',
    /^(?:(?:full|plain|comment|review|message|post)?(?:text|body|content)(?:html|text)?|selftext|comment|review|reply|feedback|tweet|post|snippet|said|says|testimonial|opinion|kommentar|inhalt|texto|texte|comentario|commentaire|contenido|contenu|conteudo|内容|评论|本文|コメント)$/,
  ],
  [
    'remark',
    /^(?:message|msg|notes?|remarks?|question|answer|subject|preview|caption|bio|quote|nachricht|mensaje|mensagem)$/,
  ],
  ['blurb', /^(?:title|description|summary|excerpt|details)$/],
  ['rating', /^(?:rating|stars|upvotes|likes)$/],
  ['ware', /^(?:isbn|sku|price|publisher|pages|pagecount|genre|year|edition|instock|stock)$/],
];

/** Lists whose members are people's words even without an author. */
const WRITINGS =
  /^(?:reviews|comments|replies|testimonials|tweets|feedback|guestbook|bewertungen|kommentare|rezensionen|comentarios|resenas|avaliacoes|commentaires|avis|评论|レビュー|コメント)$/;
/** Where members with an author are posts, whatever their text is called. */
const THREADS =
  /^(?:review|comment|posts?|messages|threads?|issues?|tickets?|questions|answers|emails?|mails?|inbox|chat|forum|discussions?|feed)$/;

/** Several words, or a run of a script that has no spaces. */
const FREE_TEXT = /\p{L}[^\s]{0,3}\s+\S{0,20}\p{L}|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]{4}/u;
const MOST_KEYS = 60;
const MOST_REMEMBERED = 5_000;

function remembering<Result>(compute: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Result>();
  return (key) => {
    if (key.length > 100) return compute(key);
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Result;
  };
}

const roleOf = remembering((key) => {
  const plain = plainWords(key)
    .filter((word) => !/^\d+$/.test(word))
    .join('');
  return ROLES.find(([, names]) => names.test(plain))?.[0];
});

/** The last word says what a name holds: `productReviews` are reviews, and `reviewGuidelines` are not. */
const holderOf = remembering((name) => {
  const words = plainWords(name);
  const preposition = words.findIndex((word) => /^(?:for|by|of|from|on|in)$/.test(word));
  const noun = words.at(preposition > 0 ? preposition - 1 : -1) ?? '';
  return WRITINGS.test(noun) ? 'writings' : THREADS.test(noun) ? 'thread' : undefined;
});

/** A text, or one wrapped as in `body: {text}` or `content: {rendered}`. */
function freeTextIn(value: Json | undefined): string | undefined {
  const text = isJsonObject(value) ? (value.text ?? value.rendered ?? value.html ?? value.value) : value;
  return typeof text === 'string' && FREE_TEXT.test(text.slice(0, 300)) ? text : undefined;
}

function plays(role: Role, value: Json): boolean {
  if (role === 'text' || role === 'remark' || role === 'blurb') return freeTextIn(value) !== undefined;
  // `from` may also be a currency, an airport or a language.
  const isCode =
    role === 'person' && typeof value === 'string' && /^(?:[A-Z]{3}|[a-z]{2}(?:-[A-Z]{2})?)$/.test(value);
  return value !== null && typeof value !== 'boolean' && !isCode;
}

function keysByRole(record: JsonObject): Partial<Record<Role, string>> {
  const keys: Partial<Record<Role, string>> = {};
  let seen = 0;
  for (const key in record) {
    if (++seen > MOST_KEYS) break;
    const role = roleOf(key);
    if (role && plays(role, record[key] as Json)) keys[role] ??= key;
  }
  return keys;
}

function postOf({ value: record, under, isInList }: Place<JsonObject>): Post | undefined {
  const { writer, person, name, text, remark, blurb, rating, ware } = keysByRole(record);
  if (!(text ?? remark ?? blurb)) return undefined;
  const holder = holderOf(under);
  const post = (key?: string, sign?: string) => {
    const words = key && sign && freeTextIn(childOf(record, key));
    return words ? { text: words, shape: `"${key}" with "${sign}"` } : undefined;
  };
  const isOpinion = /comment|review/i.test(text ?? '');
  // A book has an author too, and a sample of its text.
  if (ware && !holder && !isOpinion) return undefined;
  // `{user, message}` on its own is how tools say "Saved". In a list it is a chat.
  const isChat = isInList && /^(?:message|msg|subject|question|bio)$/i.test(remark ?? '');
  const author = writer ?? person;
  // With a name beside it, a rated text describes a product, unless it is called a review.
  const opinionSign = isOpinion ? (name ?? rating) : name ? undefined : rating;
  const memberSign = holder && (isInList || text) ? (author ?? ((text ?? remark) && name)) : undefined;
  const isWriting = holder === 'writings' && isInList && record.type !== 'text';
  return (
    post(text, author ?? opinionSign) ??
    post(remark, isChat ? author : writer) ??
    post(text ?? remark ?? blurb, memberSign) ??
    post(text, isWriting ? under : undefined)
  );
}

/** The records that are shaped like people's posts: an author and free text, or free text in a list of reviews. */
export function* postsIn({ records, texts }: Content): Generator<Post> {
  for (const record of records) {
    const post = postOf(record);
    if (post) yield post;
  }
  for (const { value, under, isInList } of texts) {
    if (isInList && holderOf(under) === 'writings' && freeTextIn(value))
      yield { text: value, shape: `a list of "${under}"` };
  }
}
