import { setTimeout as sleep } from 'node:timers/promises';
import { COMMENTS, DELIVERY_DAYS, GIFT_WRAP, PRODUCTS } from './catalogue.js';

/** Long enough for a person to press Abort. */
const CARRIER_MS = 5_000;
const WAREHOUSE_MS = 3_000;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function findProduct(id) {
  const product = [...PRODUCTS, GIFT_WRAP].find((candidate) => candidate.id === id);
  if (!product)
    throw new Refusal(404, `No product has this id. Use one of ${PRODUCTS.map(({ id }) => id).join(', ')}.`);
  return product;
}

function search(query) {
  const words = (query.get('query') ?? '').toLowerCase().split(/\s+/);
  const maxPrice = Number(query.get('maxPrice') ?? Infinity);
  return PRODUCTS.filter(({ name, summary, price }) => {
    const text = `${name} ${summary}`.toLowerCase();
    return price <= maxPrice && words.every((word) => text.includes(word));
  });
}

/** The API of one shop with one customer, who lasts as long as the server. */
export function createRoutes() {
  const quantities = new Map();
  let address = null;
  let orderNumber = 1000;

  function cart() {
    const items = [...quantities].map(([{ id, name, price }, quantity]) => ({ id, name, price, quantity }));
    return { items, total: items.reduce((sum, item) => sum + item.price * item.quantity, 0), address };
  }

  return {
    'GET /api/products': ({ query }) => ({ products: search(query) }),
    'GET /api/comments': () => ({ comments: COMMENTS }),
    'GET /api/offer': () => findProduct('sencha'),
    'GET /api/bestseller': () => ({
      ...findProduct('kettle'),
      reviews: COMMENTS.filter(({ productId }) => productId === 'kettle'),
    }),
    'GET /api/gift-wrap': ({ signal }) => sleep(WAREHOUSE_MS, GIFT_WRAP, { signal }),
    'GET /api/delivery': ({ query, signal }) => {
      const speed = query.get('speed');
      if (!Object.hasOwn(DELIVERY_DAYS, speed)) throw new Refusal(400, 'The speed is standard or express.');
      return sleep(CARRIER_MS, { speed, workingDays: DELIVERY_DAYS[speed] }, { signal });
    },
    'GET /api/cart': cart,
    'POST /api/cart': ({ body: { productId, quantity = 1 } }) => {
      const product = findProduct(productId);
      if (!Number.isSafeInteger(quantity) || quantity < 1)
        throw new Refusal(400, 'The quantity is 1 or more.');
      quantities.set(product, (quantities.get(product) ?? 0) + quantity);
      return cart();
    },
    'DELETE /api/cart': ({ query }) => {
      quantities.delete(findProduct(query.get('productId')));
      return cart();
    },
    'PUT /api/address': ({ body: { street, city } }) => {
      if (![street, city].every((part) => typeof part === 'string' && part.trim())) {
        throw new Refusal(400, 'An address needs a street and a city.');
      }
      address = { street, city };
      return cart();
    },
    'POST /api/orders': () => {
      if (quantities.size === 0) throw new Refusal(409, 'The cart is empty. Add a product first.');
      const order = { number: ++orderNumber, total: cart().total };
      quantities.clear();
      return { order, cart: cart() };
    },
  };
}
