import * as v from 'valibot';
import { childOf, type Json } from '../model/json.ts';
import { readJson } from './read-json.ts';

/** A file is `{"format": …, "version": …}` beside the keys of its schema. */
export interface FileFormat<Schema extends v.GenericSchema> {
  format: string;
  /** The newest version that this release reads. */
  version: number;
  schema: Schema;
}

const LONGEST_QUOTE = 80;
const shorten = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = shorten(v.getDotPath(issue) ?? 'The file');
  if (issue.kind === 'schema' && issue.expected === 'never') return `${path} is not a known key.`;
  if (issue.kind === 'schema' && issue.input === undefined) return `${path} is missing.`;
  return `${path}: ${issue.message.replace(issue.received, () => shorten(issue.received))}`;
}

/** Throws one line with the path of the first thing that is wrong. */
function readShape<Schema extends v.GenericSchema>(value: Json, schema: Schema): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new Error(describeIssue(result.issues[0]));
  return result.output;
}

/** `readVersioned` for a file that is already parsed. */
export function checkVersioned<Schema extends v.GenericSchema>(
  file: Json,
  { format, version, schema }: FileFormat<Schema>,
): v.InferOutput<Schema> {
  const foundFormat = childOf(file, 'format');
  if (foundFormat !== format) {
    const found =
      typeof foundFormat === 'string' ? `is ${JSON.stringify(shorten(foundFormat))}` : 'is missing';
    throw new Error(`Not a ${format} file: its "format" ${found}.`);
  }
  const foundVersion = childOf(file, 'version');
  if (typeof foundVersion !== 'number' || !Number.isInteger(foundVersion) || foundVersion < 1) {
    throw new Error('Its "version" must be a whole number from 1 up.');
  }
  if (foundVersion > version) {
    throw new Error(
      `It has format version ${foundVersion}, and this release reads up to version ${version}. Update WebMCP Inspector.`,
    );
  }
  return readShape(file, schema);
}

/** Throws one clear line for broken JSON, another format, a newer version or a wrong value. */
export function readVersioned<Schema extends v.GenericSchema>(
  text: string,
  format: FileFormat<Schema>,
): v.InferOutput<Schema> {
  return checkVersioned(readJson(text), format);
}
