import type { Json } from '../model/json.ts';
import { withoutBom } from '../text/bom.ts';
import { findSyntaxFault } from '../text/json-syntax.ts';

function locateError(text: string, firstLine: number): SyntaxError {
  const fault = findSyntaxFault(text);
  if (!fault) return new SyntaxError('Not JSON.');
  return new SyntaxError(
    `Not JSON at line ${firstLine + fault.line}, column ${fault.column + 1}: ${fault.problem}.`,
  );
}

/** Reads JSON as people save it. `firstLine` is where the text starts in its file. */
export function readJson(text: string, firstLine = 1): Json {
  const body = withoutBom(text);
  try {
    return JSON.parse(body) as Json;
  } catch {
    throw body.trim() === '' ? new SyntaxError('It is empty.') : locateError(body, firstLine);
  }
}
