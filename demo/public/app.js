import { euros, say, sayFailure } from './dom.js';
import { events, loadCart } from './shop.js';
import * as cartView from './views/cart.js';
import * as productsView from './views/products.js';

let shown;

/** One signal ends all that belongs to a view: its listeners, its requests and its tools. */
function showView() {
  shown?.abort();
  shown = new AbortController();
  const { signal } = shown;
  const [hash, view] = location.hash === '#cart' ? ['#cart', cartView] : ['#products', productsView];
  for (const link of document.querySelectorAll('nav a'))
    link.ariaCurrent = link.hash === hash ? 'page' : null;
  document.querySelector('main').replaceChildren(view.render(signal));
  say('');
  loadCart(signal).catch(sayFailure);
  Promise.all(view.tools.map((tool) => document.modelContext?.registerTool(tool, { signal }))).catch(
    sayFailure,
  );
}

events.addEventListener('cart', ({ detail: { items } }) => {
  document.getElementById('count').textContent = items.reduce((sum, item) => sum + item.quantity, 0);
});
events.addEventListener('order', ({ detail: { number, total } }) => {
  say(`Order ${number} is placed, for ${euros(total)}. Nothing was really charged.`);
});

document.getElementById(document.modelContext ? 'guide' : 'no-webmcp').hidden = false;
addEventListener('hashchange', showView);
showView();
