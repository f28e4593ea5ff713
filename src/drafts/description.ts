import type { Draft } from './draft.ts';

const EFFECT_WORDS = {
  unstated: '',
  none: 'none',
  reversible: 'saves a change that can be reverted',
  irreversible: 'cannot be undone',
};

const sentence = (text: string) =>
  /\p{Sentence_Terminal}["'”’)]?$/u.test(text.slice(-3)) ? text : `${text}.`;

/** With nothing to add, the description is "what it does" to the letter. */
export function composeDescription(draft: Draft): string {
  const effects = draft.sideEffects.trim() || EFFECT_WORDS[draft.effectKind];
  const additions = Object.entries({
    'Use it when': draft.callWhen.trim().replace(/^(?:(?:use|call) (?:it |this )?)?when /i, ''),
    'Prerequisites:': draft.prerequisites.trim(),
    'Limitations:': draft.limitations.trim(),
    'Side effects:': effects,
  }).flatMap(([lead, text]) => (text ? [`${lead} ${text}`] : []));
  if (additions.length === 0) return draft.does;
  return [draft.does.trim(), ...additions].filter(Boolean).map(sentence).join(' ');
}
