export interface Secret {
  /** For people: "a GitHub token", `the value of "password"`. */
  kind: string;
  start: number;
  end: number;
  /** The key or parameter whose name gave it away. Absent where its own shape did. */
  name?: string;
  /** For a number in JSON: the quote that its mask needs. */
  quote?: string;
}

const MASK = '[masked]';

/** No shape holds a quote or half an escape, so masking one inside a JSON string leaves the string whole. */
const SHAPES: [kind: string, shape: RegExp][] = [
  [
    'a private key',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----[\w\s+/=\\:,.]{0,16000}[\w=](?:\s|\\+[nr]){0,4}(?:-----END [A-Z ]{11,40}-----)?/,
  ],
  ['a JSON Web Token', /eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*/],
  ['an AWS access key', /A[KS]IA[A-Z0-9]{16}\b/],
  ['a GitHub token', /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}/],
  ['a GitLab token', /glpat-[\w-]{20,}/],
  ['a Slack token', /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}/],
  ['a Stripe key', /[sr]k_(?:live|test)_[A-Za-z0-9]{10,}|whsec_[A-Za-z0-9]{20,}/],
  [
    'a model vendor’s key',
    /sk-(?:(?:ant|proj|svcacct|admin|or|live|test)-[\w-]{16,}|[A-Za-z0-9]{20,})|hf_[A-Za-z0-9]{30,}/,
  ],
  ['a Google key', /AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/],
  ['an npm token', /npm_[A-Za-z0-9]{30,}/],
  ['a SendGrid key', /SG\.[\w-]{16,}\.[\w-]{16,}/],
  ['a Shopify token', /shp(?:at|ca|pa|ss)_[a-f0-9]{32}/],
  ['a login', /Authorization: Basic [A-Za-z0-9+/]{8,}=*/],
  ['a bearer token', /Bearer (?=[A-Za-z._~+/-]{0,64}\d)[\w.~+/-]{16,}=*/],
];
const ANY_SHAPE = new RegExp(
  `(?:(?<![\\w\\\\-])|(?<=\\\\[nrt]|%20|%3D))(?:${SHAPES.map(([, shape]) => `(${shape.source})`).join('|')})`,
  'g',
);

const SECRET_NAME =
  /(?:pass(?:word|wd|phrase|code|wort)(?:hash|confirm(?:ation)?)?|secret|token|(?:api|access|secret|private|signing|encryption|licen[cs]e)key|credential|authorization|sessionid|cardnumber|securitycode|(?:recovery|backup)code)s?$|^(?:pass|pwd|pin|otp|cv[vc]2?|jwt|auth|bearer|(?:set)?cookie|ssn)$/;
/** These name a place in a list, or a count. */
const HARMLESS_NAME =
  /(?:page|next|prev|previous|cursor|continuation|sync|design)token$|tokens$(?<!(?:access|refresh|api|auth)tokens)/;
/** Secret in a URL where the value is long, and ordinary otherwise: `?code=DE`. */
const SECRET_IF_LONG = /^(?:key|code|sig|sid|session)$|signature$/;
const LONG_VALUE = 16;

const bareName = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
const isSecretName = (name: string) => SECRET_NAME.test(name) && !HARMLESS_NAME.test(name);

/** A JSON key, also inside JSON strings, where its quotes have 1, 3 or 7 backslashes. */
const JSON_KEY = /"([\w.$ -]{2,64})((?:\\{7}|\\{3}|\\)?")\s{0,8}:(?:\s|\\{1,4}[nrt]){0,40}/g;
const JSON_NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const BEFORE_ITEM = /[[,](?:\s|\\{1,4}[nrt]){0,200}/y;
const URL_PARAMETER = /(?<![^?&#;"\s])([A-Za-z][\w.[\]%-]{1,63})=([^&#;\s"'\\<>]+)/g;
/** As prose and headers give it: "Password: hunter22". */
const LABELLED =
  /(?<![\w\\])(pass(?:word|phrase)|secret|(?:api|access|auth|session|secret)[ _-]?(?:key|token))(?::| is) {1,3}((?=[^\s"\\]{0,64}\d)[^\s"'\\,;]{6,})/gi;
const URL_PASSWORD = /:\/\/[^\s/:@"\\]{0,256}:([^\s/@"\\]{1,256})@/g;

/** As `matchAll`, which copies its pattern on each call and so takes longer than the search of a short text. */
function* matchesOf(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) yield match;
}

/** Where the string that starts at `start` ends, if `quote` opened it. An outer string's end ends it too. */
function endOfString(text: string, start: number, quote: string): number {
  for (let at = text.indexOf('"', start); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    const isEscaped = (backslashes + 1) % (2 * quote.length) === 0;
    if (!isEscaped) return at - (backslashes % quote.length);
  }
  return text.length;
}

function endOfMatch(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : at;
}

/** The string, number or list of strings that starts at `at`. */
function* valuesAt(text: string, at: number, quote: string): Generator<Omit<Secret, 'kind'>> {
  const numberEnd = endOfMatch(JSON_NUMBER, text, at);
  if (numberEnd > at) yield { start: at, end: numberEnd, quote };
  const isList = text[at] === '[';
  let next = isList ? endOfMatch(BEFORE_ITEM, text, at) : at;
  while (text.startsWith(quote, next)) {
    const start = next + quote.length;
    const end = endOfString(text, start, quote);
    if (end > start) yield { start, end };
    if (!isList || !text.startsWith(`${quote},`, end)) return;
    next = endOfMatch(BEFORE_ITEM, text, end + quote.length);
  }
}

function* byShape(text: string): Generator<Secret> {
  for (const match of matchesOf(ANY_SHAPE, text)) {
    const [kind] = SHAPES.find((_, index) => match[index + 1] !== undefined) ?? ['a key'];
    yield { kind, start: match.index, end: match.index + match[0].length };
  }
  for (const { 0: whole, 1: password = '', index } of matchesOf(URL_PASSWORD, text)) {
    const end = index + whole.length - 1;
    yield { kind: 'a password in a URL', start: end - password.length, end };
  }
}

function* byName(text: string): Generator<Secret> {
  for (const { 0: whole, 1: name = '', 2: value = '', index } of matchesOf(LABELLED, text)) {
    const end = index + whole.length;
    yield { kind: `the value of "${name}"`, name, start: end - value.length, end };
  }
  for (const { 0: whole, 1: name = '', 2: quote = '"', index } of matchesOf(JSON_KEY, text)) {
    if (!isSecretName(bareName(name))) continue;
    for (const value of valuesAt(text, index + whole.length, quote)) {
      yield { kind: `the value of "${name}"`, name, ...value };
    }
  }
  for (const { 0: whole, 1: name = '', 2: value = '', index } of matchesOf(URL_PARAMETER, text)) {
    const bare = bareName(name.replace(/%5[BD]/gi, ''));
    if (!isSecretName(bare) && !(value.length >= LONG_VALUE && SECRET_IF_LONG.test(bare))) continue;
    const end = index + whole.length;
    yield { kind: `the parameter "${name}"`, name, start: end - value.length, end };
  }
}

/** Keys, tokens and passwords in any text, in order and without overlaps. */
export function findSecrets(text: string): Secret[] {
  const found = [...byShape(text), ...byName(text)].sort((a, b) => a.start - b.start || b.end - a.end);
  const secrets: Secret[] = [];
  for (const secret of found) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

/** Replaces what `findSecrets` finds. JSON text stays JSON. */
export function maskSecrets(text: string, secrets = findSecrets(text)): string {
  let masked = '';
  let position = 0;
  for (const { start, end, quote = '' } of secrets) {
    masked += text.slice(position, start) + quote + MASK + quote;
    position = end;
  }
  return masked + text.slice(position);
}
