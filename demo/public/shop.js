/** What the shop can do. The buttons and the tools share it, so the page shows what an agent did. */

export const events = new EventTarget();

function announce(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
  return detail;
}

export async function request(method, path, { query, body, signal } = {}) {
  const response = await fetch(query ? `/api/${path}?${new URLSearchParams(query)}` : `/api/${path}`, {
    method,
    signal,
    ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
  });
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.message), { status: response.status });
  return data;
}

export async function searchProducts(query, signal) {
  const { products } = await request('GET', 'products', { query, signal });
  return announce('products', { query: query.query ?? '', products }).products;
}

export async function loadCart(signal) {
  return announce('cart', await request('GET', 'cart', { signal }));
}

export async function addToCart(item, signal) {
  return announce('cart', await request('POST', 'cart', { body: item, signal }));
}

export async function removeFromCart(productId) {
  return announce('cart', await request('DELETE', 'cart', { query: { productId } }));
}

export async function saveAddress(address) {
  return announce('cart', await request('PUT', 'address', { body: address }));
}

export async function placeOrder(signal) {
  const { order, cart } = await request('POST', 'orders', { body: {}, signal });
  announce('cart', cart);
  return announce('order', order);
}
