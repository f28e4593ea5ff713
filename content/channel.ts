const HANDSHAKE = 'webmcp-inspector:handshake';

// Taken before the page's first script, which could otherwise replace them and reach the shared node.
const { apply } = Reflect;
const { dispatchEvent } = EventTarget.prototype;
const NativeCustomEvent = CustomEvent;
const readDetail = Object.getOwnPropertyDescriptor(CustomEvent.prototype, 'detail')?.get as () => string;

/**
 * Joins the hook and the bridge through a detached node that both worlds hold and the page cannot find.
 * Whichever side starts second hands its node to the first. Returns the function that sends.
 */
export const openChannel = (
  side: 'hook' | 'bridge',
  receive: (message: string) => void,
): ((message: string) => void) => {
  const outgoing = side === 'hook' ? 'bridge' : 'hook';
  let node: EventTarget = new Comment();
  const listen = () => node.addEventListener(side, (event) => receive(apply(readDetail, event, [])));

  const offer = new MouseEvent(`${HANDSHAKE}:${outgoing}`, { relatedTarget: node, cancelable: true });
  const wasTaken = !document.dispatchEvent(offer);
  if (wasTaken) listen();
  else {
    const take = (event: Event) => {
      event.preventDefault();
      node = (event as MouseEvent).relatedTarget ?? node;
      listen();
    };
    document.addEventListener(`${HANDSHAKE}:${side}`, take, { once: true });
  }
  return (detail) => void apply(dispatchEvent, node, [new NativeCustomEvent(outgoing, { detail })]);
};
