import { apply, fromEntries } from './natives.ts';

// A form's controls shadow its properties: <input name="getAttribute">.
const { getAttribute, getRootNode, matches } = Element.prototype;

export const attributeOf = (form: Element, name: string): string | null => apply(getAttribute, form, [name]);

export const toolNameOf = (form: Element) => attributeOf(form, 'toolname');

export const selectAll = <Found extends Element>(selector: string, root: ParentNode = document) => [
  ...root.querySelectorAll<Found>(selector),
];

export const rootOf = (form: Element) => apply(getRootNode, form, []) as Document | ShadowRoot;

/** Whether the browser has a call of this form under way. */
export const isActive = (form: Element): boolean => apply(matches, form, [':tool-form-active']);

let shadowForms: HTMLFormElement[] = [];

export const findForm = (name: string): HTMLFormElement | undefined =>
  [...document.forms, ...shadowForms].find((form) => form.isConnected && toolNameOf(form) === name);

const formsIn = (root: Document | ShadowRoot): HTMLFormElement[] =>
  selectAll('*', root).flatMap((element) =>
    element instanceof HTMLFormElement ? element : element.shadowRoot ? formsIn(element.shadowRoot) : [],
  );

/** Makes `findForm` know the tool forms in open shadow roots. It visits every element, so call it sparingly. */
export const searchShadowRoots = () =>
  (shadowForms = formsIn(document).filter((form) => rootOf(form) !== document && toolNameOf(form)));

export const formDetails = (form: HTMLFormElement) =>
  ({ kind: 'form', autoSubmit: attributeOf(form, 'toolautosubmit') !== null }) as const;

/** An agent's arguments are not shown to the page, only the fields that they filled. */
export const valuesOf = (form: HTMLFormElement): Record<string, unknown> => {
  const controls = selectAll<HTMLInputElement>('input,select,textarea', rootOf(form));
  const shown = controls.filter(
    ({ form: owner, name, type, checked }) =>
      owner === form &&
      name &&
      !['hidden', 'password', 'file', 'submit', 'button'].includes(type) &&
      (type !== 'radio' || checked),
  );
  return fromEntries(
    shown.map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value]),
  );
};
