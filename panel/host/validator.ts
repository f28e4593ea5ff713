import type { Validate, Verdict } from '../../src/schema/verdict.ts';

let sandbox: Promise<HTMLIFrameElement> | undefined;

function loadSandbox(): Promise<HTMLIFrameElement> {
  const frame = Object.assign(document.createElement('iframe'), {
    src: 'sandbox.html',
    hidden: true,
    title: 'Schema validator',
  });
  document.documentElement.append(frame);
  return new Promise((resolve) => frame.addEventListener('load', () => resolve(frame)));
}

/** Each validator has its own queue and worker, so one that is stuck holds up no other. It starts on first use. */
export function createValidator(): Validate {
  const waiting: ((verdict: Verdict) => void)[] = [];
  let port: MessagePort | undefined;
  const open = () => {
    const { port1, port2 } = new MessageChannel();
    void (sandbox ??= loadSandbox()).then((frame) => frame.contentWindow?.postMessage('serve', '*', [port2]));
    port1.onmessage = ({ data }: MessageEvent<Verdict>) => waiting.shift()?.(data);
    return port1;
  };
  return (schema, value, isResult) => {
    (port ??= open()).postMessage({ schema: JSON.stringify(schema), value, isResult });
    return new Promise((resolve) => waiting.push(resolve));
  };
}
