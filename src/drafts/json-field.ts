import { faultIn, positionIn } from '../form/json-text.ts';
import { isDeeperThan, parseJson, type Json } from '../model/json.ts';
import { LIMITS } from '../protocol/limits.ts';

/** Neither is set for a blank text. */
export interface JsonField {
  value?: Json;
  problem?: string;
}

/** A value from here is safe to recurse on. */
export function readJsonField(text: string): JsonField {
  if (text.trim() === '') return {};
  if (text.length > LIMITS.payloadCharacters) {
    return { problem: `It is longer than the limit of ${LIMITS.payloadCharacters} characters.` };
  }
  const value = parseJson(text);
  if (isDeeperThan(value, LIMITS.schemaDepth)) {
    return { problem: `It nests deeper than the limit of ${LIMITS.schemaDepth} levels.` };
  }
  const fault = faultIn(text);
  return fault ? { problem: `${positionIn(text, fault.from)}: ${fault.message}` } : { value };
}
