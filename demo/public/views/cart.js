import { euros, fill, say, sayFailure } from '../dom.js';
import { events, placeOrder, removeFromCart, saveAddress } from '../shop.js';
import { outcomeOf } from '../tools/envelope.js';
import { getCartTool, placeOrderTool } from '../tools/sound.js';

/** The address form is a third tool. Its attributes register it while it is in the document. */
export const tools = [getCartTool, placeOrderTool];

function itemRow({ id, name, price, quantity }) {
  const row = fill('item', { name, quantity: `× ${quantity}`, price: euros(price * quantity) });
  const button = row.querySelector('button');
  button.ariaLabel = `Remove ${name}`;
  button.onclick = () => removeFromCart(id).catch(sayFailure);
  return row;
}

function submitAddress(event) {
  event.preventDefault();
  const outcome = outcomeOf(() => saveAddress(Object.fromEntries(new FormData(event.target))));
  if (event.agentInvoked) event.respondWith(outcome);
  outcome.then(({ error }) => say(error?.message ?? 'The address is saved.'));
}

export function render(signal) {
  const view = fill('cart-view');
  const orderButton = view.querySelector('.order');
  orderButton.onclick = () => placeOrder().catch(sayFailure);
  view.querySelector('form').onsubmit = submitAddress;

  function showCart({ detail: { items, total, address } }) {
    view.querySelector('.items').replaceChildren(...items.map(itemRow));
    view.querySelector('.empty').hidden = items.length > 0;
    view.querySelector('.total').textContent = euros(total);
    view.querySelector('.address').textContent = address
      ? `Goes to ${address.street}, ${address.city}.`
      : 'Without an address, you collect it at the shop.';
    orderButton.disabled = items.length === 0;
  }

  events.addEventListener('cart', showCart, { signal });
  return view;
}
