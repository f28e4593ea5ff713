import type { Mark } from '../../src/form/json-text.ts';
import { lazy } from '../ui/Contained.tsx';

export interface JsonEditorProps {
  /** The accessible name of the text box. */
  label: string;
  value: string;
  onChange(value: string): void;
  /** What to underline. By default, the place where the text stops being JSON. */
  marks?: readonly Mark[];
}

export const JsonEditor = lazy<JsonEditorProps>(
  async () => (await import('./CodeMirrorJson.tsx')).CodeMirrorJson,
);
