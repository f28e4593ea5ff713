import { parseJson, type Json } from '../model/json.ts';

/** A string, perhaps cut off even inside an escape, or a mark of structure. */
const TOKEN = /"(?:[^"\\]+|\\u[\da-f]{4}|\\[^u])*("?)|[[\]{},:]/gi;

/** The value of JSON text that may be cut off anywhere: what is whole, and the start of a last string. */
export function parseHead(text: string): Json | undefined {
  const closers: string[] = [];
  let end = 0;
  let quote = '';
  let previous = '';
  for (const { 0: token, 1: closingQuote, index } of text.matchAll(TOKEN)) {
    const isKey = closers.at(-1) === '}' && previous !== ':';
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token === '}' || token === ']') closers.pop();
    if (token === ',') end = index;
    else if (token !== ':' && (closingQuote === undefined || !isKey)) end = index + token.length;
    if (closingQuote === '') {
      quote = isKey ? '' : '"';
      break;
    }
    previous = token;
  }
  return parseJson(text.slice(0, end) + quote + closers.reverse().join(''));
}
