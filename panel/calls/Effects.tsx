import { classifyRequest } from '../../src/behaviour/requests.ts';
import type { Call, Effect } from '../../src/model/call.ts';
import { watchCalls } from '../state/recording.ts';
import { formatCount } from '../ui/format.ts';
import { shortText } from '../ui/PageText.tsx';

const MOST_SHOWN = 200;

function EffectRow({ effect, call: { abortedAt = Infinity, tool } }: { effect: Effect; call: Call }) {
  const isRequest = effect.kind === 'request';
  const purpose = isRequest ? classifyRequest(effect) : undefined;
  const target = isRequest ? effect.url : effect.target;
  const origin = tool.frame?.origin ?? '';
  return (
    <tr data-effect={effect.kind}>
      <td class="mono">{shortText(isRequest ? effect.method : effect.action)}</td>
      <td class="mono page-text">
        {shortText(target.startsWith(`${origin}/`) ? target.slice(origin.length) : target)}
      </td>
      <td>{isRequest && (effect.status || effect.error || 'pending')}</td>
      <td>
        <span class={purpose?.kind === 'write' ? 'badge tone-warning' : 'badge'} title={purpose?.because}>
          {purpose?.kind ?? effect.kind}
        </span>{' '}
        {effect.at > abortedAt && <span class="badge tone-error">after the abort</span>}
      </td>
    </tr>
  );
}

export function Effects({ call }: { call: Call }) {
  watchCalls();
  const effects = call.effects.toSorted((first, second) => first.at - second.at).slice(0, MOST_SHOWN);
  const unlisted = call.effects.length - effects.length + (call.droppedEffects ?? 0);
  if (effects.length === 0) {
    return (
      <p class="subtle">
        No request, write or navigation was traced to this call. That does not prove that it had none.
      </p>
    );
  }
  return (
    <>
      <table class="facts" aria-label="Effects">
        <tbody>
          {effects.map((effect, index) => (
            <EffectRow key={index} effect={effect} call={call} />
          ))}
        </tbody>
      </table>
      {unlisted > 0 && <p class="subtle">And {formatCount(unlisted, 'more effect')}.</p>}
    </>
  );
}
