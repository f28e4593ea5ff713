import type { Tool } from '../../model/tool.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { PageReport, PageRule } from '../rule.ts';

function reportOf(tool: Tool, other: Tool): PageReport {
  const isSameOrigin = tool.frame?.origin === other.frame?.origin;
  return {
    tool,
    message: `A frame of ${isSameOrigin ? 'the same' : 'another'} origin has a tool with the same name.`,
    evidence: [
      `This one is in ${excerpt(tool.frame?.url ?? '')}.`,
      `The other is in ${excerpt(other.frame?.url ?? '')}.`,
    ],
    fix: 'Give each frame’s tools a prefix of their own. Take allow="tools" from a frame that should have none.',
    ...(isSameOrigin && { severity: 'info' }),
  };
}

const pay = { name: 'pay_order', description: 'Pays for the order.' };
const frame = { url: 'https://widget.example/' };

export const nameShadowed: PageRule = {
  id: 'name-shadowed',
  scope: 'page',
  severity: 'warning',
  summary: 'Two frames have a tool with the same name.',
  reason: 'An agent that calls by name may hand its arguments to the wrong frame, and so to another site.',
  *check({ tools, frames }) {
    if (frames.length < 2) return;
    // The top frame's tool is the one that is shadowed.
    const owners = new Map<string, Tool>();
    for (const tool of tools) {
      if (tool.frame?.isTop || !owners.has(tool.definition.name)) owners.set(tool.definition.name, tool);
    }
    for (const tool of tools) {
      const owner = owners.get(tool.definition.name);
      yield owner && owner.frame?.key !== tool.frame?.key ? reportOf(tool, owner) : undefined;
    }
  },
  examples: {
    fires: [{ note: 'a widget takes the page’s name', tools: [pay, { ...pay, frame }] }],
    passes: [{ note: 'a prefix', tools: [pay, { ...pay, name: 'widget.pay_order', frame }] }],
  },
};
