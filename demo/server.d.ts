export interface Demo {
  url: string;
  close(): Promise<void>;
}

/** Serves the demo shop on the loopback interface. Port 0, the default, takes any free port. */
export function startDemo(options?: { port?: number }): Promise<Demo>;
