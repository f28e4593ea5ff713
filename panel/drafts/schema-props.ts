import type { JsonObject } from '../../src/model/json.ts';

export interface SchemaProps {
  schema: JsonObject;
  onChange(schema: JsonObject): void;
}

/** `path` tells apart the controls of different parameters: "address.city". */
export type PartProps = SchemaProps & { path: string };
