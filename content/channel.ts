// Hook and bridge talk through a detached node that both worlds hold and the page cannot find.
// The bridge is injected first and waits; the hook hands it the node before the page's first script.

const HANDSHAKE = 'webmcp-inspector';

type Send = (message: string) => void;

export const openBridgeEnd = (receive: Send): Send => {
  let node: EventTarget | null | undefined;
  const take = (offer: Event) => {
    node = (offer as MouseEvent).relatedTarget;
    node?.addEventListener('up', (event) => receive((event as CustomEvent<string>).detail));
  };
  document.addEventListener(HANDSHAKE, take, { once: true });
  return (detail) => node?.dispatchEvent(new CustomEvent('down', { detail }));
};

export const openHookEnd = (receive: Send): Send => {
  const node = new Comment();
  // Taken now, since the page could replace them and so reach the node.
  const { apply } = Reflect;
  const dispatch = node.dispatchEvent.bind(node);
  const NativeCustomEvent = CustomEvent;
  const readDetail = Object.getOwnPropertyDescriptor(CustomEvent.prototype, 'detail')?.get as () => string;
  node.addEventListener('down', (event) => receive(apply(readDetail, event, [])));
  document.dispatchEvent(new MouseEvent(HANDSHAKE, { relatedTarget: node }));
  return (detail) => dispatch(new NativeCustomEvent('up', { detail }));
};
