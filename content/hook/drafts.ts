import { onDetach } from './attachment.ts';
import { attempt, NativeAbortController, NativePromise, parse } from './natives.ts';
import { drafts } from './registration.ts';
import { entries, refuse } from './registry.ts';
import { currentContext } from './runtime.ts';

const registrations = new Map<string, AbortController>();

export const removeDraft = (name: string): void => {
  const entry = entries.get(name);
  // Older runtimes ignore the signal. A page's own tool of that name is left alone.
  if (entry?.added.kind === 'draft' && 'unregisterTool' in entry.context)
    attempt(() => entry.context.unregisterTool?.(name));
  registrations.get(name)?.abort();
  registrations.delete(name);
};

export const addDraft = (definition: string, result: string): void => {
  const tool = {
    ...(parse(definition) as { name: string }),
    execute: async (): Promise<unknown> => parse(result),
  };
  const context = currentContext();
  if (!context) return refuse(tool.name, new Error('This frame has no WebMCP API.'));
  removeDraft(tool.name);
  const registration = new NativeAbortController();
  registrations.set(tool.name, registration);
  drafts.add(tool);
  onDetach(() => removeDraft(tool.name));
  // The hook has reported a refusal by the time it gets here.
  NativePromise.resolve(attempt(() => context.registerTool(tool, { signal: registration.signal }))).catch(
    () => undefined,
  );
};
