/** Tools whose faults show in their definitions. */
import { request, searchProducts } from '../shop.js';
import { defineTool } from './envelope.js';

// Returns what visitors wrote, without untrustedContentHint.
export const listCommentsTool = defineTool({
  name: 'list_comments',
  title: 'List comments',
  description: 'Lists the comments that customers left. Use it when the user asks what other people think.',
  annotations: { readOnlyHint: true },
  run: (_args, signal) => request('GET', 'comments', { signal }),
});

// Neither its name, its description nor its parameter tells an agent anything.
export const doSearchTool = {
  name: 'do_search',
  description: 'Search something.',
  inputSchema: { type: 'object', properties: { q: { type: 'string' } } },
  execute: ({ q = '' }) => searchProducts({ query: q }),
};
