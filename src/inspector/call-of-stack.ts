import { CALL_MARKER } from '../protocol/commands.ts';

/** The DevTools protocol's `Runtime.StackTrace`, as far as we read it. */
export interface InitiatorStack {
  callFrames: { functionName: string }[];
  parent?: InitiatorStack;
}

/** The id of the innermost call in a request's initiator stack, following its asynchronous parents. */
export function callIdOfStack(stack: InitiatorStack | undefined): string | undefined {
  for (let part = stack; part; part = part.parent) {
    const marked = part.callFrames.find(({ functionName }) => functionName.startsWith(CALL_MARKER));
    if (marked) return marked.functionName.slice(CALL_MARKER.length);
  }
  return undefined;
}
