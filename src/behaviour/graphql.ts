import { childOf, type Json } from '../model/json.ts';

export interface Operation {
  /** Absent for a persisted operation, whose text stays on the server. */
  type?: 'query' | 'mutation' | 'subscription';
  name?: string;
}

/** Comments and strings are tokens so that the words inside them are not. */
const TOKEN = /#.*|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|[{}()]|@?\w+/g;
const DOCUMENT_START =
  /^(?:\{\s*[A-Za-z_.#]|(?:query|mutation|subscription)(?:\s+\w+)?\s*[({@]|fragment\s+\w+\s+on\s)/;

/** The operations that a GraphQL document defines. Other text has none. */
function operationsIn(document: string): Operation[] {
  if (!DOCUMENT_START.test(document.replace(/#.*/g, '').trimStart())) return [];
  const operations: Operation[] = [];
  let heading: string[] = [];
  let depth = 0;
  for (const [token] of document.matchAll(TOKEN)) {
    if (token === '{' && depth === 0) {
      const [type = 'query', name] = heading;
      if (type === 'query' || type === 'mutation' || type === 'subscription') operations.push({ type, name });
      heading = [];
    }
    if (token === '{' || token === '(') depth++;
    else if (token === '}' || token === ')') depth--;
    else if (depth === 0 && /^\w/.test(token)) heading.push(token);
  }
  return operations;
}

/** The operation that one GraphQL request runs, given as its JSON body or its URL's parameters. */
export function operationOf(message: Json): Operation | undefined {
  const document =
    childOf(message, 'graphQlDocument') ?? childOf(message, 'query') ?? childOf(message, 'mutation');
  const givenName = childOf(message, 'operationName');
  const name = typeof givenName === 'string' ? givenName : undefined;
  const operations = typeof document === 'string' ? operationsIn(document) : [];
  const chosen =
    operations.find((operation) => name !== undefined && operation.name === name) ??
    operations.find((operation) => operation.type === 'mutation') ??
    operations[0];
  return chosen ?? (name === undefined ? undefined : { name });
}
