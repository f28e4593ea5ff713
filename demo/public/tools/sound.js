/** Tools as they should be written. The inspector has no warning for any of them. */
import { addToCart, loadCart, placeOrder, request, searchProducts } from '../shop.js';
import { defineTool } from './envelope.js';

export const searchProductsTool = defineTool({
  name: 'search_products',
  title: 'Search products',
  description:
    'Searches the catalogue by keyword and price, and returns each match with its id and price in euros. ' +
    'Use it when the user is looking for something to buy.',
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string', description: 'Words to look for, such as "tea". Leave out for everything.' },
      maxPrice: { type: 'number', minimum: 0, description: 'The highest price in euros.' },
    },
  },
  annotations: { readOnlyHint: true },
  run: async (args, signal) => ({ products: await searchProducts(args, signal) }),
});

export const addToCartTool = defineTool({
  name: 'add_to_cart',
  title: 'Add to cart',
  description: 'Adds a product to the cart and returns the cart. Use it when the user has chosen a product.',
  inputSchema: {
    type: 'object',
    properties: {
      productId: {
        type: 'string',
        minLength: 1,
        description: 'An id from search_products.',
        examples: ['kettle'],
      },
      quantity: { type: 'integer', minimum: 1, maximum: 10, default: 1, description: 'How many to add.' },
    },
    required: ['productId'],
  },
  annotations: { readOnlyHint: false },
  run: addToCart,
});

export const estimateDeliveryTool = defineTool({
  name: 'estimate_delivery',
  title: 'Estimate delivery',
  description:
    'Estimates the working days until a parcel arrives. Use it when the user asks how long delivery takes. ' +
    'The answer takes about five seconds.',
  inputSchema: {
    type: 'object',
    properties: {
      speed: {
        type: 'string',
        enum: ['standard', 'express'],
        default: 'standard',
        description: 'The service.',
      },
    },
  },
  annotations: { readOnlyHint: true },
  run: ({ speed = 'standard' }, signal) => request('GET', 'delivery', { query: { speed }, signal }),
});

export const getCartTool = defineTool({
  name: 'get_cart',
  title: 'Get cart',
  description:
    'Returns the items in the cart and their total in euros. Use it to go over them with the user.',
  annotations: { readOnlyHint: true },
  run: (_args, signal) => loadCart(signal),
});

export const placeOrderTool = defineTool({
  name: 'place_order',
  title: 'Place order',
  description:
    'Orders everything in the cart, charges the saved card and returns the order number. ' +
    'Use it when the user has agreed to the total.',
  annotations: { readOnlyHint: false, consequentialHint: true },
  run: (_args, signal) => placeOrder(signal),
});
