export const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' }).format;

/** A copy of a template, with each `data-field` set to the text of that name. */
export function fill(templateId, texts = {}) {
  const element = document.getElementById(templateId).content.firstElementChild.cloneNode(true);
  for (const [name, text] of Object.entries(texts)) {
    element.querySelector(`[data-field="${name}"]`).textContent = text;
  }
  return element;
}

export function say(message) {
  document.getElementById('status').textContent = message;
}

export function sayFailure(error) {
  if (error.name !== 'AbortError') say(error.message);
}
