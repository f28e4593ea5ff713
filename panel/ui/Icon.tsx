import './Icon.css';

const CIRCLE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2';

const PATHS = {
  error: `${CIRCLE}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,
  warning: 'M8 2.3 14.3 13.3H1.7zM8 6.5v3m0 1.9v.1',
  info: `${CIRCLE}M8 7.5V11m0-6v.1`,
  success: `${CIRCLE}M5.4 8.2l1.8 1.8 3.4-3.8`,
  running: `${CIRCLE}M8 4.8V8l2.2 1.4`,
  clear: `${CIRCLE}M3.8 12.2l8.4-8.4`,
  stop: 'M4 4h8v8H4z',
  play: 'M5 3.2 12.5 8 5 12.8z',
  close: 'M4 4l8 8m0-8-8 8',
  copy: 'M6 5.5h7V14H6zM3 11V2.5h7',
  code: 'M4.5 4.5 1.5 8l3 3.5m7-7 3 3.5-3 3.5M9.2 3 6.8 13',
  check: 'M3 8.5 6.5 12 13 4.5',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  trash: 'M3 4.5h10M6.5 4V2.5h3V4M4.5 4.5l.5 9h6l.5-9',
  edit: 'M3 13l.6-3L11 2.6 13.4 5 6 12.4z',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  download: 'M8 2.5V10M5 7l3 3 3-3M3 11v2.5h10V11',
  upload: 'M8 10V2.5M5 5.5l3-3 3 3M3 11v2.5h10V11',
};

export type IconName = keyof typeof PATHS;

/** Takes the colour of the nearest tone. With no `label` it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 16 16"
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
