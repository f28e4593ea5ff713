import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** What every test page has. */
export const PRELUDE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script>
  var add = (name, extra = {}, options) =>
    document.modelContext.registerTool({ name, description: 'Test tool.', execute: async (args) => args, ...extra }, options);
  var wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
</script>`;

/** A server on loopback. `origin` and `otherOrigin` are different sites that serve the same routes. */
export async function startSite() {
  const routes = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const record = { method: request.method, path: pathname, wasCancelled: false };
    requests.push(record);
    response.on('close', () => (record.wasCancelled = !response.writableEnded));
    record.body = await text(request).catch(() => '');
    const route = routes.get(pathname) ?? { status: 404, body: '' };
    const {
      status = 200,
      type = 'text/html',
      headers,
      body,
      json,
    } = typeof route === 'function' ? await route(record) : route;
    const contentType = `${json === undefined ? type : 'application/json'}; charset=utf-8`;
    response.writeHead(status, {
      'content-type': contentType,
      'access-control-allow-origin': '*',
      ...headers,
    });
    response.end(json === undefined ? body : JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const site = {
    port,
    origin: `http://localhost:${port}`,
    otherOrigin: `http://127.0.0.1:${port}`,
    requests,
    /** `reply` is `{status, type, headers, body | json}`, or a function that resolves to that. */
    route(path, reply, origin = site.origin) {
      routes.set(path, reply);
      return origin + path;
    },
    /** Serves HTML after the prelude, and returns its URL. */
    page: (html, origin) => site.route(`/page-${routes.size}`, { body: PRELUDE + html }, origin),
    close() {
      server.closeAllConnections();
      server.close();
    },
    [Symbol.dispose]: () => site.close(),
  };
  return site;
}
