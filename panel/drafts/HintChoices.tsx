import { HINTS, type Hint } from '../../src/model/tool.ts';
import { Button } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import type { FormProps } from './DraftForm.tsx';

function HintChoice({ hint, draft, design, onChange }: FormProps & { hint: Hint }) {
  const { [hint]: chosen, ...others } = draft.annotations;
  const { value: suggested = false, because } = design.suggestions[hint];
  const isOverruled = chosen !== undefined && chosen !== suggested;
  return (
    <div class="inline">
      <label class="inline">
        <input
          type="checkbox"
          checked={chosen ?? suggested}
          onChange={(event) => onChange({ annotations: { ...others, [hint]: event.currentTarget.checked } })}
        />
        <code>{hint}</code>
      </label>
      {because && (
        <span class="subtle">
          Suggested {suggested ? 'on' : 'off'}: {shortText(because)}
        </span>
      )}
      {isOverruled && because && (
        <Button look="link" onClick={() => onChange({ annotations: others })}>
          Follow the suggestion
        </Button>
      )}
    </div>
  );
}

export function HintChoices(props: FormProps) {
  return (
    <div class="draft-hints">
      {HINTS.map((hint) => (
        <HintChoice key={hint} {...props} hint={hint} />
      ))}
    </div>
  );
}
