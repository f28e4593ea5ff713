import type { MissingApiUse } from '../../model/tool.ts';
import type { PageRule } from '../rule.ts';

const MOST_PER_FRAME = 20;
const REGISTER_ALL =
  'const registration = new AbortController();\nfor (const tool of tools) {\n  await document.modelContext.registerTool(tool, { signal: registration.signal });\n}\n// To remove them all:\nregistration.abort();';

const TODAY: Record<MissingApiUse['member'], { removedIn: number; fix: string; code: string }> = {
  'navigator.modelContext': {
    removedIn: 152,
    fix: 'Use document.modelContext, and the old name only as a fallback.',
    code: 'const modelContext = document.modelContext ?? navigator.modelContext;\nawait modelContext?.registerTool(tool);',
  },
  unregisterTool: {
    removedIn: 148,
    fix: 'Register the tool with a signal, and abort that to remove it.',
    code: 'const registration = new AbortController();\nawait document.modelContext.registerTool(tool, { signal: registration.signal });\n// To remove it:\nregistration.abort();',
  },
  provideContext: { removedIn: 147, fix: 'Register each tool with registerTool.', code: REGISTER_ALL },
  clearContext: {
    removedIn: 147,
    fix: 'Register the tools with one signal, and abort that to remove them.',
    code: REGISTER_ALL,
  },
};

export const removedApi: PageRule = {
  id: 'removed-api',
  scope: 'page',
  severity: 'error',
  summary: 'The page reached for a part of the API that this browser no longer has.',
  reason:
    'Code from older guides throws, or skips itself after a feature test. Tools are then never registered, or never removed.',
  *check({ frames }) {
    for (const frame of frames) {
      const places = frame.missingApiUses.map(
        (use) => [`${use.member} ${use.source?.url} ${use.source?.line}`, use] as const,
      );
      for (const { member, source } of [...new Map(places).values()].slice(0, MOST_PER_FRAME)) {
        const { removedIn, ...remedy } = TODAY[member];
        yield {
          message: `The page uses ${member}, which is not there. Chrome removed it in version ${removedIn}.`,
          ...remedy,
          source,
          frame,
        };
      }
    }
  },
  examples: {
    fires: [
      {
        note: 'the API’s old place',
        tools: [],
        frame: { missingApiUses: [{ member: 'navigator.modelContext' }] },
      },
      {
        note: 'the old way to remove a tool',
        tools: [],
        frame: { missingApiUses: [{ member: 'unregisterTool' }] },
      },
    ],
    passes: [
      {
        note: 'the old name only as a fallback, which is not recorded',
        tools: [],
        frame: { missingApiUses: [] },
      },
    ],
  },
};
