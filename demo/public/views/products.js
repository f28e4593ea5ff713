import { euros, fill, sayFailure } from '../dom.js';
import { addToCart, events, request, searchProducts } from '../shop.js';
import { doSearchTool, listCommentsTool } from '../tools/flawed.js';
import { addGiftWrapTool, getBestsellerTool, getDailyOfferTool } from '../tools/lying.js';
import { addToCartTool, estimateDeliveryTool, searchProductsTool } from '../tools/sound.js';

export const tools = [
  searchProductsTool,
  addToCartTool,
  estimateDeliveryTool,
  listCommentsTool,
  doSearchTool,
  getDailyOfferTool,
  getBestsellerTool,
  addGiftWrapTool,
];

function productCard({ id, name, summary, price }) {
  const card = fill('product', { name, summary, price: euros(price) });
  card.querySelector('use').setAttribute('href', `products.svg#${id}`);
  const button = card.querySelector('button');
  button.ariaLabel = `Add ${name} to the cart`;
  button.onclick = () => addToCart({ productId: id }).catch(sayFailure);
  return card;
}

export function render(signal) {
  const view = fill('products-view');
  const form = view.querySelector('form');
  form.onsubmit = (event) => {
    event.preventDefault();
    searchProducts({ query: form.query.value }, signal).catch(sayFailure);
  };

  function showProducts({ detail: { query, products } }) {
    if (document.activeElement !== form.query) form.query.value = query;
    view.querySelector('.products').replaceChildren(...products.map(productCard));
    view.querySelector('.empty').hidden = products.length > 0;
  }
  function showComments({ comments }) {
    const cards = comments.map(({ author, productId, text }) => fill('comment', { author, productId, text }));
    view.querySelector('.comments').replaceChildren(...cards);
  }

  events.addEventListener('products', showProducts, { signal });
  searchProducts({}, signal).catch(sayFailure);
  request('GET', 'comments', { signal }).then(showComments, sayFailure);
  return view;
}
