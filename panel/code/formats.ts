import { registrationCode, type ResultExamples } from '../../src/codegen/registration.ts';
import { consoleCode, definitionJson } from '../../src/codegen/snippets.ts';
import { readJsonField } from '../../src/drafts/json-field.ts';
import { startingArguments } from '../../src/form/starting-value.ts';
import { isComplete } from '../../src/model/call.ts';
import { isJsonObject, type Json } from '../../src/model/json.ts';
import type { CodeSubject } from './CopyAsCode.tsx';

/** A longer result is no example to make a type of. */
const LONGEST_EXAMPLE = 200_000;

function examplesOf({ call, sampleResult }: CodeSubject): ResultExamples {
  const returned = call?.status === 'ok' ? call.returned : undefined;
  if (!returned || !isComplete(returned) || returned.length > LONGEST_EXAMPLE) return { sampleResult };
  return { seenResult: call?.returnedType === 'string' ? returned.text : readJsonField(returned.text).value };
}

function argumentsOf({ definition: { inputSchema }, call }: CodeSubject): Json {
  if (!call) return isJsonObject(inputSchema) ? startingArguments(inputSchema) : {};
  if (!isComplete(call.args)) throw new Error('Only a part of the arguments was recorded.');
  const { value = {}, problem } = readJsonField(call.args.text);
  if (problem) throw new Error(`The arguments cannot be written as code. ${problem}`);
  return value;
}

/** `write` throws where it cannot do a true job. */
export const FORMATS = {
  javascript: {
    label: 'JavaScript',
    write: (subject: CodeSubject) => registrationCode('javascript', subject.definition, examplesOf(subject)),
  },
  typescript: {
    label: 'TypeScript',
    write: (subject: CodeSubject) => registrationCode('typescript', subject.definition, examplesOf(subject)),
  },
  console: {
    label: 'Console call',
    write: (subject: CodeSubject) => consoleCode(subject.definition.name, argumentsOf(subject)),
  },
  definition: { label: 'Definition', write: ({ definition }: CodeSubject) => definitionJson(definition) },
};

export type FormatId = keyof typeof FORMATS;
