import { CLI_BRIDGE } from '../src/protocol/cli-bridge.ts';
import { openBridgeEnd } from './channel.ts';

// The command line's counterpart of bridge.iife.ts: DevTools protocol bindings stand in for the port.

const world = globalThis as unknown as Record<string, (message: string) => void>;

function announce(): void {
  world[CLI_BRIDGE.announce]?.(JSON.stringify({ url: location.href, origin, isTop: window === top }));
}

world[CLI_BRIDGE.command] = openBridgeEnd((batch) => world[CLI_BRIDGE.receive]?.(batch));
addEventListener('pageshow', (event) => event.isTrusted && event.persisted && announce());
announce();
