import bridge from 'injected:cli-bridge';
import timers from 'injected:cli-timers';
import hook from 'injected:hook';
import type { CDPSession, Protocol } from 'puppeteer-core';
import type { Connection, Inspector } from '../../inspector/inspector.ts';
import { CLI_BRIDGE, TIMERS_DUE } from '../../protocol/cli-bridge.ts';
import type { Command } from '../../protocol/commands.ts';
import type { FrameIdentity } from '../../recording/recording.ts';

const WORLD = 'webmcp-inspector';

/** Frames come and go, and with them whatever was being asked of them. */
export const ignoreGone = () => undefined;

/** Links each document of one protocol session, which is a tab or a frame in a process of its own. */
export class FrameLinks {
  readonly session: CDPSession;
  readonly #inspector: Inspector;
  readonly #contexts = new Map<number, Protocol.Runtime.ExecutionContextDescription>();
  readonly #connections = new Map<number, Connection>();

  constructor(session: CDPSession, inspector: Inspector) {
    this.session = session;
    this.#inspector = inspector;
    session.on('Runtime.executionContextCreated', ({ context }) => this.#contexts.set(context.id, context));
    session.on('Runtime.executionContextDestroyed', ({ executionContextId }) =>
      this.#unlink(executionContextId),
    );
    session.on('Runtime.executionContextsCleared', () => this.close());
    session.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
      if (name === CLI_BRIDGE.announce) this.#link(executionContextId, JSON.parse(payload) as FrameIdentity);
      else this.#connections.get(executionContextId)?.receive(payload);
    });
  }

  /** Has the hook run before the first script of every document from now on. */
  inject(): Promise<unknown> {
    const { session } = this;
    return Promise.all([
      session.send('Page.enable'),
      session.send('Runtime.enable'),
      session.send('Runtime.addBinding', { name: CLI_BRIDGE.announce, executionContextName: WORLD }),
      session.send('Runtime.addBinding', { name: CLI_BRIDGE.receive, executionContextName: WORLD }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: bridge, worldName: WORLD }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: hook }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: timers }),
    ]);
  }

  /** When the last of the short timers that were set after `since` will fire, or 0. */
  async timersDue(since: number): Promise<number> {
    const expression = `globalThis[Symbol.for('${TIMERS_DUE}')](${since})`;
    const pageContexts = [...this.#contexts.values()].filter(({ auxData }) => auxData?.isDefault);
    const answers = await Promise.all(
      pageContexts.map(({ uniqueId }) => this.#evaluate(expression, uniqueId)),
    );
    return Math.max(0, ...answers.map((answer) => Number(answer?.result.value) || 0));
  }

  close(): void {
    for (const id of this.#contexts.keys()) this.#unlink(id);
  }

  #evaluate(expression: string, uniqueContextId: string) {
    return this.session
      .send('Runtime.evaluate', { expression, uniqueContextId, silent: true })
      .catch(ignoreGone);
  }

  #link(contextId: number, identity: FrameIdentity): void {
    const context = this.#contexts.get(contextId);
    if (context?.name !== WORLD) return;
    const send = (command: Command) =>
      void this.#evaluate(
        `${CLI_BRIDGE.command}(${JSON.stringify(JSON.stringify(command))})`,
        context.uniqueId,
      );
    this.#connections.set(
      contextId,
      this.#inspector.connect({ ...identity, slot: context.auxData?.frameId, send }),
    );
  }

  #unlink(contextId: number): void {
    this.#connections.get(contextId)?.close();
    this.#connections.delete(contextId);
    this.#contexts.delete(contextId);
  }
}
