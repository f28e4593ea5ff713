import { useRef } from 'preact/hooks';
import {
  BUILDER_TYPES,
  builderTypeOf,
  familyOf,
  withKey,
  withType,
  type BuilderType,
} from '../../src/drafts/schema-edits.ts';
import type { JsonObject } from '../../src/model/json.ts';
import type { PartProps } from './schema-props.ts';

export function TypeChoice({ schema, onChange, path }: PartProps) {
  const type = builderTypeOf(schema);
  // The arrow keys pass through every type, which must not cost a parameter its bounds or its children.
  const earlier = useRef(new Map<string, JsonObject>());
  const choose = (next: BuilderType) => {
    earlier.current.set(`${familyOf(type)} ${path}`, schema);
    const restored = earlier.current.get(`${familyOf(next)} ${path}`);
    onChange(withType(restored ? withKey(restored, 'description', schema.description) : schema, next));
  };
  const isUntyped = ['type', '$ref', 'anyOf', 'oneOf', 'allOf', 'enum', 'const', 'properties', 'items'].every(
    (keyword) => schema[keyword] === undefined,
  );
  if (!type && !isUntyped) return <span class="subtle">see Source</span>;
  return (
    <select
      aria-label={`Type of ${path}`}
      value={type ?? ''}
      onChange={(event) => choose(event.currentTarget.value as BuilderType)}
    >
      {!type && <option value="">any</option>}
      {BUILDER_TYPES.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
