import { makeDefinitions } from './definitions.js';

/** A page whose steps each resolve to the time from which showing their outcome is counted. */
export const WORKLOAD = `<script>
  ${makeDefinitions}
  var context = document.modelContext, batch, answerer, pageTime, answers = {};
  function addAnswerer() {
    const start = Date.now();
    add('get_text', { execute: async ({ size }) => answers[size], inputSchema: { type: 'object', properties: { size: { type: 'integer' } } } });
    return start;
  }
  function addTools(count) {
    const tools = makeDefinitions(count).map((definition) => ({ ...definition, execute: async () => 'done' }));
    const { signal } = (batch = new AbortController());
    const start = Date.now();
    for (const tool of tools) context.registerTool(tool, { signal });
    return start;
  }
  function removeTools() {
    batch.abort();
    return Date.now();
  }
  async function prepare(size) {
    answerer ??= (await context.getTools()).find(({ name }) => name === 'get_text');
    answers[size] ??= JSON.parse(JSON.stringify('Some words. '.repeat(size / 12 + 1)));
  }
  async function callOnce(size) {
    await prepare(size);
    const start = Date.now();
    await context.executeTool(answerer, { size });
    return start;
  }
  async function callMany(count) {
    await prepare(10);
    const start = Date.now();
    for (let call = 0; call < count; call++) await context.executeTool(answerer, { size: 10 });
    pageTime = Date.now() - start;
    return Date.now();
  }
</script>`;
