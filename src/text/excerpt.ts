import type { Json } from '../model/json.ts';
import { revealInvisible } from './invisible.ts';

const MOST_NAMES = 5;

/** The start of a page's text, on one line and with nothing hidden, for a finding to quote. */
export function excerpt(text: string, length = 120): string {
  const start = text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
  return revealInvisible(start.replace(/[\t\r\n ]+/g, ' '));
}

export function showValue(value: Json): string {
  return excerpt(JSON.stringify(value), 60);
}

/** `"a", "b" and 3 more` */
export function showNames(names: readonly Json[]): string {
  const shown = names.slice(0, MOST_NAMES).map(showValue);
  const last = names.length > MOST_NAMES ? `${names.length - MOST_NAMES} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '');
}
