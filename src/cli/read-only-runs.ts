import { startingArguments } from '../form/starting-value.ts';
import { inferHints } from '../inference/infer.ts';
import { isJsonObject } from '../model/json.ts';
import { declaredHint, type Tool } from '../model/tool.ts';
import { callTool } from './page-work.ts';
import type { Tab } from './tab/tab.ts';
import { tell } from './terminal.ts';
import { validate } from './validate.ts';

/** For a required string: a search for nothing would show little. */
const SAMPLE_TEXT = 'test';

/** A tool's word that it only reads is what is in doubt, so anything that speaks against it is enough. */
function reasonNotToRun({ definition }: Tool): string | undefined {
  const { readOnlyHint, consequentialHint } = inferHints(definition);
  if (declaredHint(definition, 'consequentialHint')) return 'it is declared consequential';
  if (consequentialHint.value) return `it seems consequential: ${consequentialHint.because}`;
  return readOnlyHint.value === false ? `it seems to write: ${readOnlyHint.because}` : undefined;
}

const saysReadOnly = ({ definition }: Tool) => declaredHint(definition, 'readOnlyHint') === true;

async function runOne(tab: Tab, listed: Tool, timeoutMs: number): Promise<string | undefined> {
  const { name, inputSchema } = listed.definition;
  const args = isJsonObject(inputSchema) ? startingArguments(inputSchema, SAMPLE_TEXT) : {};
  const verdict = inputSchema === undefined ? undefined : await validate(inputSchema, JSON.stringify(args));
  const reason =
    reasonNotToRun(listed) ?? (verdict?.kind === 'invalid' ? 'its arguments cannot be made up' : undefined);
  if (reason) return `${name} was not run, since ${reason}.`;
  // An earlier call may have given the name to another tool.
  const mayRun = (tool: Tool) => saysReadOnly(tool) && !reasonNotToRun(tool);
  const { status, message, call } = await callTool(tab, listed, args, { timeoutMs, mayRun });
  tell(`  ${name}: ${call?.status ?? 'not run'}`);
  if (status === 'passed') return undefined;
  return call
    ? `${name} was run with made-up arguments. ${message ?? ''}`
    : `${name} was gone or changed before its turn.`;
}

/** Runs each tool that says it only reads, once. Resolves to notes on those that did not run, or failed. */
export async function runReadOnlyTools(tab: Tab, timeoutMs: number): Promise<string[]> {
  const tools = tab.recording.tools.list.filter(saysReadOnly);
  const notes = tools.length === 0 ? ['No tool declares readOnlyHint, so none was run.'] : [];
  await tab.observe(async () => {
    for (const tool of tools) {
      const note = tab.signal.aborted ? undefined : await runOne(tab, tool, timeoutMs);
      if (note) notes.push(note);
    }
  });
  return notes;
}
