import type { StepEdit } from '../../src/scenarios/edit.ts';
import { JsonEditor } from '../runner/JsonEditor.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Field } from './Field.tsx';
import { argumentPaths, frameAddresses, resultPaths, toolNames } from './suggestions.ts';

interface StepEditorProps {
  step: StepEdit;
  earlier: StepEdit[];
  onChange(part: Partial<StepEdit>): void;
}

function References({ step, earlier, onChange }: StepEditorProps) {
  const { references } = step;
  const last = earlier.at(-1);
  return (
    <>
      {references.map((reference, index) => {
        const change = (part: Partial<typeof reference>) =>
          onChange({ references: references.with(index, { ...reference, ...part }) });
        const source = earlier.find(({ key }) => key === reference.stepKey);
        const name = `Reference ${index + 1}`;
        return (
          <div key={index} class="inline">
            Set
            <Field
              label={`${name}: argument`}
              placeholder="/ids"
              value={reference.argument}
              suggest={() => argumentPaths(step)}
              onChange={(argument) => change({ argument })}
            />
            to
            <Field
              label={`${name}: path`}
              placeholder="/items/*/id"
              value={reference.path}
              suggest={() => resultPaths(source)}
              onChange={(path) => change({ path })}
            />
            of
            <select
              aria-label={`${name}: step`}
              value={reference.stepKey}
              onChange={(event) => change({ stepKey: event.currentTarget.value })}
            >
              {!source && <option value={reference.stepKey}>Choose an earlier step</option>}
              {earlier.map(({ key, tool }, at) => (
                <option key={key} value={key}>
                  {at + 1}. {shortText(tool)}
                </option>
              ))}
            </select>
            <IconButton
              icon="close"
              label={`Remove reference ${index + 1}`}
              onClick={() => onChange({ references: references.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      {last && (
        <div>
          <Button
            look="link"
            onClick={() =>
              onChange({ references: [...references, { argument: '/', stepKey: last.key, path: '/' }] })
            }
          >
            Take a value from an earlier result
          </Button>
        </div>
      )}
    </>
  );
}

function Expectations({ step, onChange }: Omit<StepEditorProps, 'earlier'>) {
  const { checks, expect } = step;
  return (
    <>
      <div class="inline">
        <label class="inline">
          Expect
          <select
            value={expect}
            onChange={(event) => onChange({ expect: event.currentTarget.value as typeof expect })}
          >
            <option value="succeeds">it succeeds</option>
            <option value="fails">it fails</option>
          </select>
        </label>
        <Button look="link" onClick={() => onChange({ checks: [...checks, { path: '', equals: '' }] })}>
          Expect a value
        </Button>
      </div>
      {checks.map((check, index) => {
        const change = (part: Partial<typeof check>) =>
          onChange({ checks: checks.with(index, { ...check, ...part }) });
        const name = `Check ${index + 1}`;
        return (
          <div key={index} class="inline">
            and
            <Field
              label={`${name}: path`}
              placeholder="the whole result"
              value={check.path}
              suggest={() => resultPaths(step)}
              onChange={(path) => change({ path })}
            />
            is
            <Field
              label={`${name}: value as JSON`}
              placeholder="any value, or this JSON"
              value={check.equals}
              onChange={(equals) => change({ equals })}
            />
            <IconButton
              icon="close"
              label={`Remove check ${index + 1}`}
              onClick={() => onChange({ checks: checks.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
    </>
  );
}

export function StepEditor({ step, earlier, onChange }: StepEditorProps) {
  return (
    <div class="stack step-editor">
      <div class="inline">
        Tool
        <Field label="Tool" value={step.tool} suggest={toolNames} onChange={(tool) => onChange({ tool })} />
        in
        <Field
          label="Frame URL"
          placeholder="the page itself"
          value={step.frame}
          suggest={() => frameAddresses(step)}
          onChange={(frame) => onChange({ frame })}
        />
      </div>
      <JsonEditor label="Arguments of the step" value={step.args} onChange={(args) => onChange({ args })} />
      <References step={step} earlier={earlier} onChange={onChange} />
      <Expectations step={step} onChange={onChange} />
    </div>
  );
}
