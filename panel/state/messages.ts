import { signal } from '@preact/signals';

/** Errors that belong to no one view. Each stays until the user closes it. */
export const errorMessages = signal<readonly string[]>([]);

export function showError(message: string): void {
  if (!errorMessages.peek().includes(message)) errorMessages.value = [...errorMessages.peek(), message];
}

export function closeError(message: string): void {
  errorMessages.value = errorMessages.value.filter((shown) => shown !== message);
}
