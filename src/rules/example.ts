import type { Call, RequestEffect } from '../model/call.ts';
import type { Json } from '../model/json.ts';
import type { Frame, Tool, ToolDefinition } from '../model/tool.ts';
import type { PageEffect } from '../protocol/events.ts';

/** A definition, with what else is known of the tool under `tool` and `frame`. */
export interface ExampleTool extends ToolDefinition {
  tool?: Partial<Omit<Tool, 'definition' | 'frame'>>;
  /** Tools with the same `frame.url` share a frame. The default is the top frame at https://shop.example/. */
  frame?: Partial<Frame>;
}

/** A call of the example's first tool. It starts at time 0 and ends at 100. */
export interface ExampleCall extends Partial<Omit<Call, 'args' | 'effects' | 'returned'>> {
  args?: Json;
  returns?: Json;
  requests?: (Partial<RequestEffect> & Pick<RequestEffect, 'method' | 'url'>)[];
  effects?: PageEffect[];
}

/** A small page on which a rule fires, or nearly does. */
export interface Example {
  /** What makes this case what it is, in a few words. */
  note: string;
  tools: ExampleTool[];
  /** More about the top frame. */
  frame?: Partial<Frame>;
  call?: ExampleCall;
}
