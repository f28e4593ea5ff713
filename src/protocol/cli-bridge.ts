/** The globals of the command line's isolated world, which the page cannot reach. */
export const CLI_BRIDGE = {
  /** A binding that the bridge calls with its document's identity, as JSON. */
  announce: 'webmcpAnnounce',
  /** A binding that the bridge calls with each batch of events. */
  receive: 'webmcpReceive',
  /** The bridge's function that takes a command, as JSON. */
  command: 'webmcpCommand',
} as const;

/** `globalThis[Symbol.for(TIMERS_DUE)](since)` is when the last timer set after `since` will fire. */
export const TIMERS_DUE = 'webmcp-inspector.timers-due';
