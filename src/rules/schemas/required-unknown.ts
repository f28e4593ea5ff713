import { childOf, isJsonObject } from '../../model/json.ts';
import { IN_PLACE } from '../../schema/rings.ts';
import { isShorthand } from '../../schema/shorthand.ts';
import { subschemasOf, type Subschema } from '../../schema/walk.ts';
import { excerpt, showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { MOST_REPORTS, toolWith } from './parameters.ts';

/** Whether other parts of the schema may declare this one's properties. */
function isCombined({ schema, keyword }: Subschema): boolean {
  const isShared = keyword === '$defs' || keyword === 'definitions';
  return (
    isShared ||
    IN_PLACE.has(keyword) ||
    Object.keys(schema).some((key) => key === '$ref' || IN_PLACE.has(key))
  );
}

const city = { city: { type: 'string' } };

export const requiredUnknown: ToolRule = {
  id: 'required-unknown',
  scope: 'tool',
  severity: 'warning',
  summary: '`required` names a property that the schema does not have.',
  reason:
    'The agent must send a value that nothing describes, and the parameter that was meant stays optional.',
  *check({ definition: { inputSchema } }) {
    const nodes = subschemasOf(inputSchema);
    let namesAnywhere: Set<unknown> | undefined;
    let reports = 0;
    for (const node of nodes) {
      const { required, properties, patternProperties, additionalProperties } = node.schema;
      if (!Array.isArray(required) || patternProperties || isJsonObject(additionalProperties)) continue;
      let unknown = required.filter(
        (name) => typeof name === 'string' && childOf(properties, name) === undefined,
      );
      if (unknown.length > 0 && isCombined(node)) {
        const names = (namesAnywhere ??= new Set(nodes.map(({ name }) => name)));
        unknown = unknown.filter((name) => !names.has(name));
      }
      if (unknown.length === 0 || (!node.parent && isShorthand(node.schema))) continue;
      const isImpossible = additionalProperties === false;
      yield {
        message: `${excerpt(node.pointer)}/required names ${showNames(unknown)}, which "properties" lacks.`,
        evidence: isImpossible ? ['No other properties are allowed, so no arguments can pass.'] : undefined,
        severity: isImpossible ? 'error' : undefined,
        fix: 'Correct the name, declare the property, or take it out of "required".',
      };
      if (++reports === MOST_REPORTS) return;
    }
  },
  examples: {
    fires: [
      {
        note: 'a renamed parameter',
        tools: toolWith({ type: 'object', properties: city, required: ['town'] }),
      },
      {
        note: 'a name that every object inherits',
        tools: toolWith({ type: 'object', properties: city, required: ['constructor'] }),
      },
    ],
    passes: [
      {
        note: 'a branch that requires its parent’s property',
        tools: toolWith({ type: 'object', properties: city, anyOf: [{ required: ['city'] }] }),
      },
    ],
  },
};
