import * as v from 'valibot';
import { openCollection } from '../host/collection.ts';

/** `args` is JSON text, exactly as it was written. */
const SavedCallSchema = v.object({
  origin: v.string(),
  tool: v.string(),
  name: v.string(),
  args: v.string(),
});
export type SavedCall = v.InferOutput<typeof SavedCallSchema>;

export const savedCalls = openCollection({ name: 'saved call', version: 1, schema: SavedCallSchema });
