import type { EventOf } from '../../src/protocol/events.ts';
import { onDetach } from './attachment.ts';
import { textOf } from './describe.ts';
import { endCallsOfRemovedForms } from './form-calls.ts';
import { attributeOf } from './form-elements.ts';
import { refreshListing } from './listing.ts';
import { later, stringify } from './natives.ts';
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
    const markup = [...document.querySelectorAll('form[toolname]')].map((form) => form.outerHTML).join();
    if (toolForms !== (toolForms = markup)) refreshListing();
    endCallsOfRemovedForms();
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

/** What a form that navigated here gives its caller: the document's JSON-LD blocks, as one array. */
export const reportJsonLd = (): void => {
  if (document.readyState === 'loading') return document.addEventListener('DOMContentLoaded', reportJsonLd);
  const blocks = [...document.querySelectorAll('script[type="application/ld+json"]')];
  emit({
    type: 'json-ld',
    text: blocks.length > 0 ? textOf(`[${blocks.map((block) => block.textContent)}]`) : undefined,
  });
};
