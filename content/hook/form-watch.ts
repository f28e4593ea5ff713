import type { EventOf } from '../../src/protocol/events.ts';
import { onDetach } from './attachment.ts';
import { textOf } from './describe.ts';
import { endAbandonedFormCalls } from './form-calls.ts';
import { attributeOf, selectAll } from './form-elements.ts';
import { refreshListing } from './listing.ts';
import { attempt, later, parse, stringify } from './natives.ts';
import { emit } from './outbox.ts';

const SCAN_DELAY_MS = 30;
const TOOL_ATTRIBUTES = ['toolname', 'tooldescription', 'toolautosubmit'];

const findIncompleteForms = (): EventOf<'incomplete-forms'>['forms'] =>
  [...document.forms].flatMap((form, index) => {
    const [name, description] = TOOL_ATTRIBUTES.map((attribute) => attributeOf(form, attribute));
    const isIncomplete = name ? description === null : (name ?? description) !== null;
    return isIncomplete
      ? { index, name: textOf(name ?? ''), missing: name ? 'tooldescription' : 'toolname' }
      : [];
  });

/** The browser says nothing of a form that it ignores, and not every polyfill says when forms change. */
export const watchForms = (onMutation: () => void): void => {
  let reported = '[]';
  let toolForms = '';
  let isDue = false;
  const scan = () => {
    isDue = false;
    const forms = findIncompleteForms();
    if (reported !== (reported = stringify(forms))) emit({ type: 'incomplete-forms', forms });
    const markup = selectAll('form[toolname]')
      .map((form) => form.outerHTML)
      .join();
    if (toolForms !== (toolForms = markup)) refreshListing();
    endAbandonedFormCalls();
  };
  const observer = new MutationObserver(() => {
    if (!isDue) later(scan, SCAN_DELAY_MS);
    isDue = true;
    onMutation();
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: TOOL_ATTRIBUTES });
  onDetach(() => observer.disconnect());
  scan();
};

/** What a form that navigated here gives its caller: the document's readable JSON-LD blocks, as one array. */
export const reportJsonLd = (): void => {
  if (document.readyState === 'loading') return document.addEventListener('DOMContentLoaded', reportJsonLd);
  const blocks = selectAll('script[type="application/ld+json"]');
  const values = blocks.flatMap((block) => attempt((): unknown[] => [parse(block.textContent)]) ?? []);
  emit({ type: 'json-ld', text: textOf(stringify(values)) });
};
