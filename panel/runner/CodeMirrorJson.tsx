import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faultIn } from '../../src/form/json-text.ts';
import type { JsonEditorProps } from './JsonEditor.tsx';

const TOKEN_COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--token-key)' },
  { tag: tags.string, color: 'var(--token-string)' },
  { tag: tags.number, color: 'var(--token-number)' },
  { tag: [tags.bool, tags.null], color: 'var(--token-keyword)' },
]);

const THEME = EditorView.theme({
  '&': { maxHeight: '360px', border: '1px solid var(--outline)', borderRadius: '4px', fontSize: '11px' },
  '&.cm-focused': { outline: '2px solid var(--primary)', outlineOffset: '-1px' },
  '.cm-scroller': { borderRadius: 'inherit', fontFamily: 'var(--monospace)', lineHeight: '1.5' },
  '& .cm-content': { minHeight: '74px', caretColor: 'var(--text)' },
  '& .cm-gutters': { border: 'none', background: 'var(--surface-raised)', color: 'var(--text-subtle)' },
  '& .cm-tooltip': { border: '1px solid var(--outline)', background: 'var(--surface-raised)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--error-surface)' },
  '& .cm-specialChar': { color: 'var(--error)' },
});

const EXTENSIONS = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  json(),
  bracketMatching(),
  syntaxHighlighting(TOKEN_COLOURS),
  EditorView.lineWrapping,
  // Mod-Enter is left to whatever holds the editor, and Tab to the browser.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
  THEME,
];

export function CodeMirrorJson({ label, value, onChange, marks }: JsonEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef({ onChange, shown: value, isLoading: false }).current;
  latest.onChange = onChange;

  useLayoutEffect(() => {
    const reportChange = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !latest.isLoading) latest.onChange((latest.shown = state.doc.toString()));
    });
    const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: value,
      extensions: [EXTENSIONS, reportChange, named],
    });
    view.current = editor;
    latest.shown = value;
    return () => editor.destroy();
  }, [label]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    if (value !== latest.shown) {
      latest.shown = value;
      latest.isLoading = true;
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: value } });
      latest.isLoading = false;
    }
    const inside = (offset: number) => Math.min(offset, editor.state.doc.length);
    const diagnostics = (marks ?? [faultIn(value) ?? []].flat()).map(({ from, to, message }) => ({
      from: inside(from),
      to: inside(to),
      severity: 'error' as const,
      message,
    }));
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [value, marks, label]);

  return <div ref={host} />;
}
