import { HINTS } from '../../model/tool.ts';
import { spellChecker } from '../../text/spelling.ts';

export const ANNOTATION_KEYS: readonly string[] = [...HINTS, 'debugging'];
const MCP_ONLY_KEYS = ['destructiveHint', 'idempotentHint', 'openWorldHint'];

const STEMS = new Map([
  ['readOnly', 'readOnlyHint'],
  ['untrustedContent', 'untrustedContentHint'],
  ['untrusted', 'untrustedContentHint'],
  ['untrustedOutput', 'untrustedContentHint'],
  ['consequential', 'consequentialHint'],
  ['debugging', 'debugging'],
  ['debug', 'debugging'],
  ...MCP_ONLY_KEYS.map((key) => [key.replace('Hint', ''), key] as const),
]);
for (const [stem, key] of [...STEMS]) STEMS.set(`${stem}Hint`, key);
const nearestStem = spellChecker(STEMS.keys());

/** The WebMCP or MCP annotation that a key is, or is a try at: `isReadOnly`, `read_only_hint`, `readOnlyHnit`. */
export function annotationMeantBy(key: string): string | undefined {
  if (ANNOTATION_KEYS.includes(key)) return key;
  return STEMS.get(nearestStem(key.replace(/^(?:is|has)(?=[A-Z_-])/, '')) ?? '');
}
