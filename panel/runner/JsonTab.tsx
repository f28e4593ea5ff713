import { useMemo } from 'preact/hooks';
import { marksAt } from '../../src/form/json-text.ts';
import type { ValueProblem } from '../../src/schema/verdict.ts';
import { shortText } from '../ui/PageText.tsx';
import type { Arguments } from './arguments.ts';
import { JsonEditor } from './JsonEditor.tsx';

/** Finding a field in the text means parsing all of it again, on every key. */
const LONGEST_MARKED = 200_000;

export function JsonTab({ args, problems }: { args: Arguments; problems: readonly ValueProblem[] }) {
  const text = args.text.value;
  const fault = args.fault.value;
  const marks = useMemo(() => {
    if (fault) return [fault];
    const isMarked = problems.length > 0 && text.length <= LONGEST_MARKED && args.value.peek() !== undefined;
    return isMarked ? marksAt(text, problems) : [];
  }, [text, problems]);
  return (
    <>
      <JsonEditor
        label="Arguments JSON"
        value={text}
        marks={marks}
        onChange={(typed) => (args.text.value = typed)}
      />
      {!fault && problems.length > 1 && (
        <ul class="problem" aria-label="Problems">
          {problems.map(({ message }) => (
            <li key={message}>{shortText(message)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
