import { useState } from 'preact/hooks';
import { childOf, isJsonObject, type Json, type JsonObject } from '../../src/model/json.ts';
import { subschemasOf, type Subschema } from '../../src/schema/walk.ts';
import { Button } from '../ui/Button.tsx';
import { formatCount } from '../ui/format.ts';
import { CodeBlock, PageText, shortText } from '../ui/PageText.tsx';

const MOST_ROWS = 60;
const MOST_CHOICES = 12;
const DEEPEST_INDENT = 8;
const CONSTRAINTS = [
  'format',
  'default',
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'pattern',
  'minItems',
  'maxItems',
];

function alternatives(texts: string[]): string {
  return texts.slice(0, MOST_CHOICES).join(' | ') + (texts.length > MOST_CHOICES ? ' | …' : '');
}

function typeText(schema: Json | undefined, levels = 3): string {
  if (schema === undefined || schema === true) return 'any';
  if (!isJsonObject(schema)) return `not a schema: ${JSON.stringify(schema)}`;
  const { type, $ref, items } = schema;
  const union = schema.anyOf ?? schema.oneOf;
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (Array.isArray(schema.enum))
    return alternatives(schema.enum.slice(0, MOST_CHOICES + 1).map((choice) => JSON.stringify(choice)));
  if (typeof $ref === 'string') return `see ${$ref.split('/').at(-1)}`;
  if (levels === 0) return '…';
  if (Array.isArray(union))
    return alternatives(union.slice(0, MOST_CHOICES + 1).map((branch) => typeText(branch, levels - 1)));
  if (type === 'array' && isJsonObject(items)) return `array of ${typeText(items, levels - 1)}`;
  if (type === undefined) return schema.properties ? 'object' : 'any';
  return alternatives([type].flat().map((name) => (typeof name === 'string' ? name : JSON.stringify(name))));
}

function constraintsText(schema: JsonObject): string {
  return CONSTRAINTS.filter((key) => childOf(schema, key) !== undefined)
    .map((key) => `${key}: ${JSON.stringify(schema[key])}`)
    .join(', ');
}

/** Properties, shared definitions, and the branches of a union that have properties of their own. */
function labelOf({ name, keyword, pointer, schema }: Subschema): string | undefined {
  const last = pointer.slice(pointer.lastIndexOf('/') + 1);
  if (keyword === '$defs' || keyword === 'definitions') return `${last} (definition)`;
  if ((keyword === 'anyOf' || keyword === 'oneOf') && schema.properties) return `option ${Number(last) + 1}`;
  return name;
}

function Parameter({ node }: { node: Subschema }) {
  const { description } = node.schema;
  let depth = 0;
  for (let above = node.parent; above; above = above.parent) if (labelOf(above) !== undefined) depth++;
  return (
    <li style={{ marginLeft: `${Math.min(depth, DEEPEST_INDENT) * 14}px` }}>
      <p class="inline">
        <code class="parameter-name">{shortText(labelOf(node) ?? '')}</code>
        <code>{shortText(typeText(node.value))}</code>
        {node.required && <span class="badge">required</span>}
        <code class="subtle">{shortText(constraintsText(node.schema))}</code>
      </p>
      {typeof description === 'string' && (
        <p class="subtle">
          <PageText text={description} />
        </p>
      )}
    </li>
  );
}

function Readable({ schema }: { schema: Json }) {
  const nodes = subschemasOf(schema).filter((node) => labelOf(node) !== undefined);
  if (nodes.length === 0) return <p class="subtle">No named fields ({shortText(typeText(schema))}).</p>;
  return (
    <ul class="parameters">
      {nodes.slice(0, MOST_ROWS).map((node) => (
        <Parameter key={node.pointer} node={node} />
      ))}
      {nodes.length > MOST_ROWS && (
        <li class="subtle">{formatCount(nodes.length - MOST_ROWS, 'more field')} in the raw schema</li>
      )}
    </ul>
  );
}

export function SchemaView({
  title,
  schema,
  problem,
}: {
  title: string;
  schema: Json | undefined;
  problem?: string;
}) {
  const [isRaw, setIsRaw] = useState(false);
  return (
    <>
      <div class="inline">
        <h3>{title}</h3>
        {schema !== undefined && (
          <Button look="link" onClick={() => setIsRaw(!isRaw)}>
            {isRaw ? 'Show readable' : 'Show raw'}
          </Button>
        )}
      </div>
      {schema === undefined && (
        <p class="subtle">
          <PageText text={problem ?? 'None declared.'} />
        </p>
      )}
      {schema !== undefined &&
        (isRaw ? (
          <CodeBlock code={JSON.stringify(schema, null, 2)} copyLabel="Copy the schema" />
        ) : (
          <Readable schema={schema} />
        ))}
    </>
  );
}
