import { frames } from '../state/recording.ts';
import { shortText } from '../ui/PageText.tsx';

export function Dialect() {
  const runtimes = frames.value.flatMap(({ runtime }) => runtime ?? []);
  const withApi = runtimes.filter(({ api }) => api !== 'none');
  const dialects = new Set((withApi.length > 0 ? withApi : runtimes).map(({ dialect }) => dialect));
  const text = shortText([...dialects].join(' · '));
  return (
    <span class="subtle ellipsis" title={text} data-dialect>
      {text}
    </span>
  );
}
