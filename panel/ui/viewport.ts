import { signal } from '@preact/signals';

const narrowAndTall = matchMedia('(max-width: 640px) and (min-height: 420px)');
const side = signal(narrowAndTall.matches);
narrowAndTall.addEventListener('change', () => (side.value = narrowAndTall.matches));

/** Docked to the side, panes go under each other. */
export const splitDirection = () => (side.value ? 'column' : 'row');
