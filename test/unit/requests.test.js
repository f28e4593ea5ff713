import { describe, expect, test } from 'vitest';
import { classifyRequest } from '../../src/behaviour/requests.ts';

const asText = (body) => (typeof body === 'object' ? JSON.stringify(body) : body);

/** `line` is "METHOD URL", then perhaps a status and a resource type. */
function classify(line, sent, answer) {
  const [method, url, status = 200, resourceType = 'fetch'] = line.split(' ');
  return classifyRequest({
    kind: 'request',
    method,
    url: new URL(url, 'https://shop.example').href,
    status: Number(status),
    resourceType,
    requestBody: asText(sent),
    responseBody: asText(answer),
  });
}

const OK = { ok: true };
const BOTH = 'query A { cart { id } } mutation B { empty { id } }';
const PERSISTED = { extensions: { persistedQuery: { sha256Hash: 'ab' } } };

const CASES = {
  write: [
    ['PUT /api/search'],
    ['PATCH /api/me 500'],
    ['delete /api/items/3 0'],
    ['POST /graphql', { query: '# list\n mutation($a: In = {b: 1}) { add(a: $a) { id } }' }],
    ['POST /gql', { query: 'fragment F on Cart { id } mutation Add { add { ...F } }' }],
    ['POST /query', { query: BOTH, operationName: 'B' }],
    ['POST /graphql', [{ query: '{ me { id } }' }, { query: 'mutation { seen }' }]],
    ['POST /graphql', 'mutation { seen }'],
    ['POST /graphql', '{"query":"mutation { a }","variables":{"cut":"of'],
    [
      'POST /graphql',
      '--x\r\nContent-Disposition: form-data; name="operations"\r\n\r\n{"query":"mutation { a }"}\r\n--x--',
    ],
    ['GET /graphql?query=mutation%7Bseen%7D'],
    ['POST /graphql', { operationName: 'AddToCart', ...PERSISTED }],
    ['POST /graphql', { operationName: 'cartLinesAdd', ...PERSISTED }],
    ['POST /rpc', { jsonrpc: '2.0', method: 'cart.addItem' }],
    ['POST /rpc', [{ method: 'cart.get' }, { method: 'cart.clear' }]],
    ['POST /admin-ajax.php', 'action=delete_post&id=3'],
    ['POST /api/query', { sql: 'DELETE FROM notes WHERE id = 1' }],
    ['POST /api/things 201', { name: 'x' }],
    ['POST /api/saved-searches 201', { query: 'tea' }, { id: 4 }],
    ['POST /api/search-history', { query: 'tea' }, OK],
    ['POST /api/search/save', { query: 'tea' }],
    ['POST /api/save-search', { query: 'tea' }],
    ['POST /api/getOrCreateCart'],
    ['POST /api/orders', { sku: 'a', quantity: 1 }],
    ['POST /api/orders 403', { sku: 'a' }, { error: 'no' }],
    ['POST /api/cart', { productId: 3 }, { items: [{ id: 3 }] }],
    ['POST /api/cart/items', { sku: 'a', quantity: 1 }, { items: [{ id: 3 }] }],
    ['POST /api/orders/7/status', { status: 'shipped' }],
    ['POST /api/messages/7/read', undefined, OK],
    ['POST /api/inbox/mark-all-read'],
    ['POST /api/flights/check-in'],
    ['POST /api/list/7/entries 204', { title: 'x' }],
    ['POST /api/reading-list', { isbn: '1' }, OK],
    ['POST /api/events 201', { title: 'Lunch', start: '12:00' }],
    ['POST /api/analytics/reports/7/delete'],
    ['POST /api/playlists/7/tracks', { id: 3 }, OK],
    ['POST /api/x', { a: 1 }, { updated: 3 }],
    ['POST /api/x', { a: 1 }, { message: 'Note saved.' }],
    ['POST /api/x', { title: 'a' }, { id: 9, title: 'a' }],
    ['POST /api/x', { a: 1 }, ''],
    ['POST /api/x', { page: 3, text: 'a' }, { all: [{ id: 9, page: 3, text: 'a', by: 'me' }] }],
    ['POST /api/x 500', { text: 'a' }],
    ['POST /api/issues/7/resolve', undefined, OK],
    ['POST /api/place-order'],
    ['POST /api/leads/3/convert', undefined, OK],
    ['POST /api/track/7/like'],
    ['POST /api/attend 201', { event: 'Jazz night' }],
    ['POST /api/update-status'],
    ['POST /api/draft/save 200 ping'],
    ['POST /warenkorb/hinzufügen'],
    ['POST /api/删除'],
  ],
  read: [
    ['GET /api/orders/7'],
    ['GET /search?query=mutation+testing'],
    ['HEAD /file'],
    ['OPTIONS /api/cart/add 204 preflight'],
    ['POST /graphql', { query: '{ search(text: "} mutation { x }") { id } }' }],
    ['POST /graphql', { query: 'query UpdateBanner { mutationLog { id } }' }],
    ['POST /graphql', { query: BOTH, operationName: 'A' }],
    ['POST /graphql', { operationName: 'GetCart', ...PERSISTED }],
    ['POST /graphql', { operationName: 'CheckoutPageQuery', ...PERSISTED }],
    ['POST /rpc', { jsonrpc: '2.0', method: 'eth_getBalance' }],
    ['POST /rpc', { jsonrpc: '2.0', method: 'orders.list' }],
    ['POST /api/search', { query: 'mutation testing' }, OK],
    ['POST /api/search 201', { q: 'tea' }],
    ['POST /api/search/orders', { from: 1 }],
    ['POST /products/_search', { query: { match_all: {} } }],
    ['POST /v1/orders:batchGet'],
    ['POST /shop.v1.Orders/ListOrders'],
    ['POST /api/order-lookup'],
    ['POST /api/checkout/preview'],
    ['POST /api/checkout/shipping-rates', { zip: '1' }, { standard: 4 }],
    ['POST /api/refund-estimate'],
    ['POST /api/order-status', { id: 7 }, { status: 'cancelled' }],
    ['POST /api/rooms/availability', { date: 'x' }, { free: true }],
    ['POST /api/orders', { filter: { open: true }, page: 2 }],
    ['POST /api/reviews', { productId: 3 }, [{ text: 'Good' }]],
    ['POST /api/flights', { from: 'A', to: 'B' }, { flights: [] }],
    ['POST /api/products 201', { colour: 'red' }, { results: [] }],
    ['POST /api/products', { q: 'tea' }, OK],
    ['POST /api/place-details', { id: 1 }, { name: 'x' }],
    ['POST /api/archive-search'],
    ['POST /api/posts', { tag: 'tea' }, { items: [] }],
    ['POST /api/produktsuche'],
    ['POST /api/búsqueda'],
    ['POST /api/検索'],
  ],
  analytics: [
    ['POST /x 204 ping'],
    ['POST /v1/t', { type: 'page' }, OK],
    ['POST https://region1.google-analytics.com/g/x 204'],
    ['POST /api/analytics 201', { name: 'x' }, OK],
    ['POST /collect', { action: 'add_to_cart' }, OK],
    ['POST /api/v1/events 202', { type: 'view', title: 'Tea' }],
    ['POST /api/track/purchase'],
    ['POST /log', { level: 'info' }, OK],
    ['POST /e', { event: 'tool_used' }, OK],
  ],
  unclear: [
    ['POST /api/order', { orderId: 7 }, { id: 7, status: 'cancelled' }],
    ['POST /api/x', { a: 1 }, { b: 2 }],
    ['POST /graphql', PERSISTED],
  ],
};

describe.each(Object.entries(CASES))('%s', (kind, cases) => {
  test.each(cases)('%s %j', (...request) => expect(classify(...request)).toMatchObject({ kind }));
});

test('a request that is completed in place is judged again', () => {
  const request = { method: 'POST', url: 'https://shop.example/x', status: 0, resourceType: 'fetch' };
  expect(classifyRequest(request).kind).toBe('unclear');
  request.status = 201;
  expect(classifyRequest(request).kind).toBe('write');
});
