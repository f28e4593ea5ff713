import { apply, fromEntries } from './natives.ts';

// A form's controls shadow its properties: <input name="getAttribute">.
const { getAttribute } = Element.prototype;

export const attributeOf = (form: Element, name: string): string | null => apply(getAttribute, form, [name]);

export const findForm = (name: string): HTMLFormElement | undefined =>
  [...document.forms].find((form) => attributeOf(form, 'toolname') === name);

export const formDetails = (form: HTMLFormElement) =>
  ({ kind: 'form', autoSubmit: attributeOf(form, 'toolautosubmit') !== null }) as const;

/** An agent's arguments are not shown to the page, only the fields that they filled. */
export const valuesOf = (form: HTMLFormElement): Record<string, unknown> => {
  const controls = [
    ...document.querySelectorAll<HTMLInputElement>('input[name],select[name],textarea[name]'),
  ];
  const shown = controls.filter(
    ({ form: owner, type, checked }) =>
      owner === form && !/^(hidden|password|file|submit|button)$/.test(type) && (type !== 'radio' || checked),
  );
  return fromEntries(
    shown.map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value]),
  );
};
