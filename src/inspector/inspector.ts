import { payloadOf, type Call, type RequestEffect } from '../model/call.ts';
import { parseJson, type Json } from '../model/json.ts';
import type { Frame, Tool, ToolDefinition } from '../model/tool.ts';
import type { Command } from '../protocol/commands.ts';
import { readBatch } from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { addEffect, applyCallEvent } from '../recording/call-events.ts';
import { Recording, type FrameIdentity } from '../recording/recording.ts';
import { FormArrivals } from './form-arrivals.ts';
import { findNavigatorUses, type Script } from './navigator-uses.ts';

/** A host's line to one document. */
export interface Link extends FrameIdentity {
  /** The same for every document that one frame shows. */
  slot: string;
  send(command: Command): void;
}

export interface Connection {
  receive(message: unknown): void;
  close(): void;
}

/** A request can be reported before the page's own word that its call began. */
const EARLY_REQUEST_WAIT_MS = 2_000;

/** Records a tab and drives its tools. The panel and the command line each supply the links. */
export class Inspector {
  readonly recording = new Recording();
  preserveLog = true;
  readonly #links = new Map<Frame, Link>();
  readonly #arrivals = new FormArrivals(this.recording.calls);

  connect(link: Link): Connection {
    const { slot, url, origin, isTop } = link;
    for (const [frame, earlier] of this.#links) if (earlier.slot === slot) this.#close(frame);
    const frame = this.recording.openFrame({ url, origin, isTop });
    this.#links.set(frame, link);
    link.send({ type: 'attach' });
    if (this.#arrivals.isExpected(slot)) link.send({ type: 'read-json-ld' });
    return { receive: (message) => this.#receive(frame, message), close: () => this.#close(frame) };
  }

  /** Sends `args`, which is JSON text, to the one frame that owns the tool. Throws if it cannot. */
  run(tool: Tool, args: string): Call {
    const { name } = tool.definition;
    const link = tool.frame && this.#links.get(tool.frame);
    if (!link) throw new Error(`${name} is no longer registered.`);
    if (args.length > LIMITS.payloadCharacters) {
      throw new Error(`The arguments are longer than the limit of ${LIMITS.payloadCharacters} characters.`);
    }
    if (parseJson(args) === undefined) throw new Error('The arguments are not JSON.');
    const id = crypto.randomUUID().replaceAll('-', '');
    link.send({ type: 'run', id, name, args });
    return this.recording.startCall({
      id,
      tool,
      caller: 'inspector',
      args: payloadOf(args),
      startedAt: Date.now(),
    });
  }

  /** Ends one of our own runs at once, whether or not the page is able to answer. */
  abort(call: Call): void {
    if (call.status !== 'running' || call.caller !== 'inspector') return;
    this.#send(call.tool.frame, { type: 'abort', id: call.id });
    this.recording.calls.update(call, () =>
      applyCallEvent(call, { type: 'call-aborted', id: call.id, at: Date.now() }),
    );
  }

  /** Resolves once the call has ended and all of its result that will ever come has come. */
  whenEnded(call: Call): Promise<Call> {
    const isOver = ({ status, returned, tool } = call) =>
      status !== 'running' &&
      (!returned ||
        returned.text.length >= Math.min(returned.length, LIMITS.payloadCharacters) ||
        !this.recording.frames.some((frame) => frame === tool.frame) ||
        !this.recording.calls.find(call.id));
    return new Promise((resolve) => {
      const check = () => {
        if (!isOver()) return;
        unsubscribe();
        resolve(call);
      };
      const unsubscribe = this.recording.subscribe(check);
      check();
    });
  }

  /** Registers a tool of ours that answers with `result`. It arrives as a tool of kind "draft", or as a refusal. */
  addDraft(frame: Frame, definition: ToolDefinition, result: Json): void {
    this.#send(frame, {
      type: 'add-draft',
      definition: JSON.stringify(definition),
      result: JSON.stringify(result),
    });
  }

  removeDraft(frame: Frame, name: string): void {
    this.#send(frame, { type: 'remove-draft', name });
  }

  /** Adds a request to a call, or updates the one with the same id. */
  noteRequest(callId: string, request: RequestEffect): void {
    const { calls } = this.recording;
    const attach = () => {
      const call = calls.find(callId);
      if (call) calls.update(call, () => addEffect(call, request));
      return call;
    };
    if (!attach()) setTimeout(attach, EARLY_REQUEST_WAIT_MS);
  }

  /** Takes all scripts and documents of the page, and looks in them for an API that this browser lacks. */
  noteScripts(scripts: Script[]): void {
    const [top] = this.recording.frames;
    if (top) this.recording.noteMissingApi(top, findNavigatorUses(scripts, this.recording.snapshot()), true);
  }

  #send(frame: Frame | undefined, command: Command): void {
    if (frame) this.#links.get(frame)?.send(command);
  }

  #receive(frame: Frame, message: unknown): void {
    const link = this.#links.get(frame);
    if (!link) return;
    const { events, unreadable } = readBatch(message);
    if (unreadable > 0) this.recording.noteUnreadable(unreadable);
    for (const event of events) {
      if (event.type === 'json-ld') this.#arrivals.arrive(link.slot, frame.url, event.text);
      else this.recording.apply(frame, event);
      const submitted = event.type === 'call-submitted' && this.recording.calls.find(event.id);
      if (submitted && submitted.tool.frame === frame) this.#arrivals.expect(submitted, link.slot);
    }
  }

  #close(frame: Frame): void {
    if (!this.#links.delete(frame)) return;
    // Before the frame closes, so that the calls which this navigation cuts off are still seen.
    if (frame.isTop && !this.preserveLog) this.recording.clearLog();
    this.recording.closeFrame(frame, Date.now());
  }
}
