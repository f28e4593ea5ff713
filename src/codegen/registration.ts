import { isDeeperThan, type Json, type JsonObject } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { LIMITS } from '../protocol/limits.ts';
import { unwrapResult } from '../results/unwrap.ts';
import { showNames } from '../text/excerpt.ts';
import { jsLiteral } from '../text/literal.ts';
import { argumentChecks } from './argument-checks.ts';
import { schemaOfValue } from './schema-of-value.ts';
import { commentText, indent } from './source-text.ts';
import { standardise, type StandardDefinition } from './standard-definition.ts';
import { declareTypes } from './types.ts';

export interface ResultExamples {
  /** What a draft answers with. The code answers with it too. */
  sampleResult?: Json;
  /** What a real call returned. It may be private, so only its shape is used. */
  seenResult?: Json;
}

/** Keeps a piece of code only in TypeScript. */
type Typed = (code: string) => string;

/** What `run` returns for the tool to answer with `result`. */
function dataOf(result: Json | undefined, { outputSchema }: StandardDefinition): Json | undefined {
  if (result === undefined) return undefined;
  const { value, error } = unwrapResult(JSON.stringify(result), true);
  // JSON inside a string may nest deeper than the result around it.
  if (error || isDeeperThan(value, LIMITS.schemaDepth)) return undefined;
  return outputSchema ? result : value;
}

function typeDeclarations(
  { inputSchema, outputSchema }: StandardDefinition,
  example: Json | undefined,
): string {
  const success = outputSchema ? 'Result' : "{ status: 'success'; data: Result }";
  return `/// <reference types="webmcp-types" />

${declareTypes('Args', inputSchema ?? { type: 'object' })}

${declareTypes('Result', outputSchema ?? (example === undefined ? {} : schemaOfValue(example)))}

type Failure = { status: 'error'; error: { message: string; isRetryable: boolean } };
type Outcome = ${success} | Failure;`;
}

function runFunction(sample: Json | undefined, { outputSchema }: StandardDefinition, typed: Typed): string {
  const ending =
    sample === undefined
      ? "throw new Error('This tool is not written yet.');"
      : `return ${indent(jsLiteral(sample))}${outputSchema ? typed(' as Result') : ''};`;
  return `async function run(args${typed(': Args')}, signal${typed(': AbortSignal')})${typed(': Promise<Result>')} {
  // Do the work here. Pass the signal to each fetch, and check it before each write.
  signal.throwIfAborted();
  ${ending}
}`;
}

function problemFunction(checks: string, typed: Typed): string {
  return `// The browser does not check arguments. Add checks for formats and nested fields.
function problemWith(args${typed(': Record<string, unknown>')})${typed(': string | undefined')} {
  ${indent(checks)}
  return undefined;
}`;
}

function failureFunction(typed: Typed): string {
  return `// An agent never reads a thrown error, so errors are returned.
function failure(message${typed(': string')}, isRetryable = false)${typed(': Failure')} {
  return { status: 'error', error: { message, isRetryable } };
}`;
}

function toolObject(standard: StandardDefinition, hasChecks: boolean, typed: Typed): string {
  const members = Object.entries(standard as unknown as JsonObject).map(
    ([key, value]) => `${key}: ${jsLiteral(value)},`,
  );
  const refusal = `const problem = problemWith(args);
    if (problem) return failure(problem);
    `;
  const data = `await run(args${typed(' as Args')}, signal)`;
  // Agents may reject a result that fails the outputSchema, as one inside an envelope would.
  const success = standard.outputSchema ? data : `{ status: 'success', data: ${data} }`;
  return `const tool${typed(': WebMCP.ModelContextTool')} = {
  ${indent(members.join('\n'))}
  async execute(args, { signal })${typed(': Promise<Outcome>')} {
    ${hasChecks ? refusal : ''}try {
      return ${success};
    } catch (error) {
      return failure(error instanceof Error ? error.message : String(error));
    }
  },
};`;
}

const REGISTRATION = `// Call registration.abort() to unregister the tool.
const registration = new AbortController();
document.modelContext
  ?.registerTool(tool, { signal: registration.signal })
  .catch((error) => console.error(\`Could not register \${tool.name}.\`, error));`;

/** A whole tool for today's API: argument checks, a place for the work, and its registration. */
export function registrationCode(
  language: 'javascript' | 'typescript',
  definition: ToolDefinition,
  { sampleResult, seenResult }: ResultExamples = {},
): string {
  const typed: Typed = (code) => (language === 'typescript' ? code : '');
  const { standard, leftOut } = standardise(definition);
  const sample = dataOf(sampleResult, standard);
  const checks = argumentChecks(standard.inputSchema ?? {});
  const sections = [
    language === 'typescript' &&
      typeDeclarations(standard, sample === undefined ? dataOf(seenResult, standard) : sample),
    runFunction(sample, standard, typed),
    checks && problemFunction(checks, typed),
    failureFunction(typed),
    leftOut.length > 0 && `// Left out as unknown or unusable: ${commentText(showNames(leftOut))}.`,
    toolObject(standard, checks !== '', typed),
    REGISTRATION,
    typed('export { registration, type Args, type Result };'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
