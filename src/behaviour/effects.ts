import type { Effect } from '../model/call.ts';
import { excerpt } from '../text/excerpt.ts';
import { maskSecrets } from '../text/secrets.ts';
import { classifyRequest } from './requests.ts';

const MOST_DESCRIBED = 5;
/** What analytics libraries keep in cookies and storage whenever they report an event. */
const ANALYTICS_STATE =
  /^(?:_ga(?:t|_|$)|_gid$|_gcl_|_fbp$|_pk_|_hj|_cl[cs]k$|_dd_s$|ajs_|AMP_|mp_\w+_mixpanel$|ph_\w+_posthog$)/;

/** Whether an effect changes what the server or the browser keeps. Going to another page does not. */
export function isWrite(effect: Effect): boolean {
  if (effect.kind === 'request') return classifyRequest(effect).kind === 'write';
  return effect.kind !== 'navigation' && !ANALYTICS_STATE.test(effect.target);
}

function showUrl(url: string): string {
  return excerpt(maskSecrets(url.slice(0, 2000)));
}

/** "POST https://shop.example/cart (201)", "localStorage.setItem cart". */
export function showEffect(effect: Effect): string {
  if (effect.kind !== 'request') return excerpt(`${effect.action} ${effect.target}`).trim();
  const outcome = effect.error ?? (effect.status || 'no response');
  return `${excerpt(effect.method)} ${showUrl(effect.url)} (${excerpt(String(outcome))})`;
}

/** One line for each of the first few effects, with what `remark` adds. */
export function listEffects<Kind extends Effect>(
  effects: Kind[],
  remark: (effect: Kind) => string | false,
): string[] {
  const lines = effects
    .slice(0, MOST_DESCRIBED)
    .map((effect) => [showEffect(effect), remark(effect)].filter(Boolean).join(': '));
  const more = effects.length - lines.length;
  return more > 0 ? [...lines, `And ${more} more`] : lines;
}
