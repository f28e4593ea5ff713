import type { JsonObject } from '../model/json.ts';
import { subschemasOf } from './walk.ts';

export type Draft = '07' | '2020-12';

/** The draft that a schema names. Without a name it is 2020-12, unless it has forms that only draft 7 allows. */
export function draftOf(root: JsonObject): Draft {
  const named = typeof root.$schema === 'string' ? root.$schema : '';
  if (/draft-0\d/.test(named)) return '07';
  if (named.includes('2020-12')) return '2020-12';
  const isOld = subschemasOf(root).some(
    ({ schema: { items, $id } }) => Array.isArray(items) || (typeof $id === 'string' && /#./.test($id)),
  );
  return isOld ? '07' : '2020-12';
}
