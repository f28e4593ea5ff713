import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createRoutes, Refusal } from './routes.js';

const PUBLIC = fileURLToPath(new URL('public', import.meta.url));
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const BODY_BYTES = 100_000;

/** Only paths in this list are ever read, whatever a request asks for. */
async function listFiles() {
  const files = (await readdir(PUBLIC, { recursive: true })).filter((file) => extname(file) in TYPES);
  return new Map([['/', 'index.html'], ...files.map((file) => [`/${file.replaceAll(sep, '/')}`, file])]);
}

function send(response, status, type, body) {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': "default-src 'self'",
  });
  response.end(body);
}

async function readBody(request) {
  if (request.method === 'GET' || request.method === 'DELETE') return {};
  // Another site can post a form here, but not JSON.
  if (request.headers['content-type'] !== 'application/json')
    throw new Refusal(415, 'Send application/json.');
  if (!(request.headers['content-length'] <= BODY_BYTES)) {
    throw new Refusal(413, `State a content-length of at most ${BODY_BYTES} bytes.`);
  }
  const body = await json(request).catch(() => null);
  if (body === null) throw new Refusal(400, 'The body is not a JSON object.');
  return body;
}

export async function startDemo({ port = 0 } = {}) {
  const files = await listFiles();
  const routes = createRoutes();

  async function answer(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, 'http://127.0.0.1');
    const file = files.get(pathname);
    if (file) return send(response, 200, TYPES[extname(file)], await readFile(join(PUBLIC, file)));
    const route = routes[`${request.method} ${pathname}`];
    if (!route) throw new Refusal(404, 'There is nothing at this address.');
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const data = await route({ query, body: await readBody(request), signal: gone.signal });
    send(response, 200, 'application/json', JSON.stringify(data));
  }

  const server = createServer((request, response) =>
    answer(request, response).catch(({ status = 500, message }) =>
      send(response, status, 'application/json', JSON.stringify({ message })),
    ),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
