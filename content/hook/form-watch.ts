import type { EventOf } from '../../src/protocol/events.ts';
import { onDetach } from './attachment.ts';
import { textOf } from './describe.ts';
import { attributeOf } from './form-elements.ts';
import { refreshListing } from './listing.ts';
import { attempt, later, parse, stringify } from './natives.ts';
import { emit } from './outbox.ts';

const SCAN_DELAY_MS = 30;
const TOOL_ATTRIBUTES = ['toolname', 'tooldescription', 'toolautosubmit'];

const findIncompleteForms = (): EventOf<'incomplete-forms'>['forms'] =>
  [...document.forms].flatMap((form, index) => {
    if (TOOL_ATTRIBUTES.every((attribute) => attributeOf(form, attribute) === null)) return [];
    const name = textOf(attributeOf(form, 'toolname') ?? '');
    if (name && attributeOf(form, 'tooldescription') !== null) return [];
    return { index, name, missing: name ? 'tooldescription' : 'toolname' };
  });

/** The browser says nothing of a form that it ignores, and not every polyfill says when forms change. */
export const watchForms = (onChange: () => void): void => {
  let reported = '[]';
  let toolForms = '';
  let isDue = false;
  const scan = () => {
    isDue = false;
    const forms = findIncompleteForms();
    if (reported !== (reported = stringify(forms))) emit({ type: 'incomplete-forms', forms });
    const markup = [...document.querySelectorAll('form[toolname]')].map((form) => form.outerHTML).join();
    if (toolForms !== (toolForms = markup)) refreshListing();
    onChange();
  };
  const observer = new MutationObserver(() => {
    if (!isDue) later(scan, SCAN_DELAY_MS);
    isDue = true;
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: TOOL_ATTRIBUTES });
  onDetach(() => observer.disconnect());
  scan();
};

/** What a form that navigated here gives its caller: the document's JSON-LD blocks, as one array. */
export const reportJsonLd = (): void => {
  if (document.readyState === 'loading') return document.addEventListener('DOMContentLoaded', reportJsonLd);
  const blocks = [...document.querySelectorAll('script[type="application/ld+json"]')];
  const values = blocks.map(({ textContent }) => attempt((): unknown => parse(textContent)) ?? textContent);
  emit({ type: 'json-ld', text: values.length > 0 ? textOf(attempt(() => stringify(values))) : undefined });
};
