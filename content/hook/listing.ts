import { ANNOTATION_KEYS, declarationOf } from './declaration.ts';
import { watchShadowForms } from './form-calls.ts';
import { findForm, formDetails, selectAll, toolNameOf } from './form-elements.ts';
import {
  attempt,
  cancel,
  isArray,
  isObject,
  later,
  NativePromise,
  now,
  parse,
  stringify,
} from './natives.ts';
import { emit, isAttached } from './outbox.ts';
import { add, createEntry, entries, refuse, remove, revision, type Context, type Entry } from './registry.ts';
import { allContexts, isNative, testingApiOf } from './runtime.ts';
import { listen, onPageHide } from './attachment.ts';

/** What `getTools()` gives. From Chrome 160 these are getters, so each is read by name. */
export type Listed = Record<string, unknown>;

const POLYFILL_DELAY_MS = 400;
/** Outlasts most navigations, also one that began before we attached. */
const NAVIGATION_MS = 5_000;
/** Listing takes time in proportion to the tools, so a page with many is listed less often. */
const TOOLS_PER_MS_OF_REST = 10;

export const canList = (context: Context) => Boolean(context.getTools ?? testingApiOf(context));

/** Same-origin frames list each other's tools. */
export const isOwn = (listed: unknown): listed is Listed =>
  isObject(listed) && (listed.source ?? listed.window ?? window) === window;

export const listOwnTools = async (context: Context): Promise<Listed[]> => {
  const tools: unknown = await (context.getTools ? context.getTools() : testingApiOf(context)?.listTools());
  return isArray(tools) ? tools.filter(isOwn) : [];
};

const compareHints = (entry: Entry, listed: Listed): void => {
  const { id, declaration } = entry.added;
  if (entry.hintsWereCompared || !entry.isAnnounced || !declaration.annotations) return;
  entry.hintsWereCompared = true;
  const declared: unknown = parse(declaration.annotations);
  const passedOn = isObject(listed.annotations) ? listed.annotations : {};
  const hints = ANNOTATION_KEYS.filter(
    (hint) => isObject(declared) && declared[hint] === true && !passedOn[hint],
  );
  if (hints.length) emit({ type: 'hints-dropped', id, hints });
};

const adoptListed = (context: Context, listed: Listed, listIsFresh: boolean): void => {
  const declaration = declarationOf((key) => listed[key]);
  const form = findForm(declaration.name);
  // In an outdated list, a script tool that we don't know is one that has just gone.
  if (!form && !listIsFresh) return;
  const details = form ? formDetails(form) : ({ kind: 'script', listedOnly: true } as const);
  const entry = createEntry(context, { ...details, declaration });
  const summary = ({ added }: Entry) => stringify([added.kind, added.autoSubmit, added.declaration]);
  const known = entries.get(entry.name);
  if (!known || summary(known) !== summary(entry)) add(entry);
};

const refusedForms = new WeakSet<Element>();

/** Where WebMCP is not allowed, the browser skips forms without a word. Only its refusal to list says why. */
const refuseForms = (error: unknown): void => {
  for (const form of selectAll('form[toolname][tooldescription]')) {
    if (!refusedForms.has(form)) refuse(toolNameOf(form) ?? '', error);
    refusedForms.add(form);
  }
};

/** Picks up what no `registerTool` call showed us: forms, and tools from before we found the API. */
const reconcile = async (): Promise<void> => {
  const revisionBefore = revision;
  const contexts = allContexts();
  const lists = await NativePromise.all(
    contexts.map((context) => listOwnTools(context).catch((error: unknown) => (refuseForms(error), []))),
  );
  const listIsFresh = revisionBefore === revision;
  const isUnexplained = ({ name }: Listed) => !entries.has(name as string) && !findForm(name as string);
  if (lists.flat().some(isUnexplained)) watchShadowForms();
  const names = new Set<unknown>();
  contexts.forEach((context, index) => {
    for (const listed of lists[index] ?? []) {
      if (names.has(listed.name)) continue;
      names.add(listed.name);
      const entry = entries.get(listed.name as string);
      if (!entry?.wrapper) attempt(() => adoptListed(context, listed, listIsFresh));
      else if (listIsFresh && context.getTools) compareHints(entry, listed);
    }
  });
  for (const entry of entries.values()) if (!entry.wrapper && !names.has(entry.name)) remove(entry);
  if (!listIsFresh) refreshListing();
};

let timer: number | undefined;
let notBefore = 0;

/**
 * Chromium 156 crashes, with all its tabs, if a `getTools()` arrives as the page is being replaced.
 * So the native list is read only where it may hold something new, and never as a navigation begins.
 */
export const refreshListing = (): void => {
  // Script tools are seen as they register. Only forms, and tools that nothing else shows, are urgent.
  const isUrgent = entries.size === 0 || selectAll('form[toolname]')[0];
  const delay = isUrgent ? 0 : allContexts().every(isNative) ? NAVIGATION_MS : POLYFILL_DELAY_MS;
  const list = () => {
    if (!isAttached()) return;
    if (now() < notBefore) return refreshListing();
    notBefore = now() + entries.size / TOOLS_PER_MS_OF_REST;
    void reconcile();
  };
  cancel(timer);
  timer = later(list, Math.max(notBefore - now(), delay));
};

let changeTimer: number | undefined;

/** The event fires once for each tool of a burst. */
const noteToolChange = (): void => {
  changeTimer ??= later(() => {
    changeTimer = undefined;
    refreshListing();
  });
};

let leavingUntil = 0;
const holdListing = () => (notBefore = leavingUntil = now() + NAVIGATION_MS);

/** Whether `getTools()` may crash the browser now. */
export const isLeaving = () => now() < leavingUntil;

/** `sawItAll`: the API is native, and was watched from before the page's first script. */
export const followContext = (context: Context, sawItAll: boolean): void => {
  listen(context, 'toolchange', noteToolChange);
  if (isNative(context)) listen(window, 'beforeunload', holdListing);
  // The page may come back from the back/forward cache.
  onPageHide(() => (leavingUntil = 0));
  if (watchShadowForms() || !sawItAll || entries.size > 0) refreshListing();
};
