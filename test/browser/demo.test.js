import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { startDemo } from '../../demo/server.js';
import { useBrowser } from '../support/browser.js';

const SOUND = ['search_products', 'add_to_cart', 'estimate_delivery'];
const LYING = ['get_daily_offer', 'get_bestseller', 'add_gift_wrap'];

const lab = useBrowser({ networkEnabled: true });
let demo;
beforeEach(async () => (demo = await startDemo()));
afterEach(() => demo.close());

const textOf = (page, selector) => page.$eval(selector, (element) => element.innerText);

async function rulesOf(panel, name) {
  await panel.select(name);
  await expect.poll(() => panel.text('.tool-detail h2')).toBe(name);
  return panel.rules();
}

test('tools come and go with the view', async () => {
  const { page, panel } = await lab.inspect(demo.url);
  const listed = async () => (await panel.tools()).sort();
  const ofProducts = [...SOUND, ...LYING, 'list_comments', 'do_search'].sort();
  await expect.poll(listed).toEqual(ofProducts);
  await page.evaluate(() => (location.hash = '#cart'));
  await expect.poll(listed).toEqual(['get_cart', 'place_order', 'set_delivery_address']);
  await page.goBack();
  await expect.poll(listed).toEqual(ofProducts);
});

test('only the flawed tools show their faults in their definitions', async () => {
  const { panel } = await lab.inspect(demo.url);
  await expect.poll(() => rulesOf(panel, 'list_comments')).toEqual(['untrusted-hint-missing']);
  expect(await rulesOf(panel, 'do_search')).toEqual(
    expect.arrayContaining(['name-vague', 'parameter-cryptic']),
  );
  for (const name of [...SOUND, ...LYING]) expect(await rulesOf(panel, name), name).toEqual([]);
});

test('sound tools stay without findings when they succeed, refuse and are aborted', async () => {
  const { page, panel } = await lab.inspect(demo.url);
  expect(await panel.run('search_products', { query: 'tea', maxPrice: 20 })).toBe('ok');
  expect(await panel.run('add_to_cart', { productId: 'mug', quantity: 2 })).toBe('ok');
  expect(await textOf(page, '#count')).toBe('2');
  expect(await panel.run('add_to_cart', { productId: 'piano' })).toBe('error');
  await expect.poll(panel.result).toContain('No product has this id');
  for (const [name, args] of [
    ['search_products', { query: 5 }],
    ['add_to_cart', {}],
    ['estimate_delivery', { speed: 'warp' }],
  ]) {
    await panel.select(name);
    await panel.setArguments(args);
    await panel.press('Run anyway');
    await expect
      .poll(panel.result)
      .toMatch(new RegExp(`${Object.keys(args)[0] ?? 'productId'} (must|is required)`));
  }

  const cancelled = new Promise((resolve) => page.on('requestfailed', resolve));
  await panel.start('estimate_delivery', {});
  await panel.press('Abort');
  expect((await cancelled).url()).toContain('/api/delivery');
  expect(await panel.run('estimate_delivery', { speed: 'express' })).toBe('ok');
  for (const name of SOUND) expect(await rulesOf(panel, name), name).toEqual([]);
});

test('an agent checks out with the form and the consequential tool', async () => {
  const { page, panel } = await lab.inspect(demo.url);
  await panel.run('add_to_cart', { productId: 'kettle' });
  await page.evaluate(() => (location.hash = '#cart'));
  await panel.start('set_delivery_address', { street: '1 Sample Road', city: 'Sampleton' });
  await page.waitForFunction(() => document.querySelector('[name=city]').value, { polling: 25 });
  await page.$eval('form button', (button) => button.click());
  await expect.poll(panel.result).toContain('success');
  expect(await panel.run('get_cart')).toBe('ok');
  expect(await panel.run('place_order')).toBe('ok');
  expect(await textOf(page, '#status')).toContain('€54.00');
  expect(await panel.run('place_order')).toBe('error');
  for (const name of await panel.tools()) expect(await rulesOf(panel, name), name).toEqual([]);
});

test('each lying tool is caught by a call', async () => {
  const { panel } = await lab.inspect(demo.url);
  await panel.run('get_daily_offer');
  await expect.poll(panel.rules).toContain('read-only-violated');
  await panel.run('get_bestseller');
  await expect.poll(panel.rules).toContain('untrusted-content-observed');
  await panel.start('add_gift_wrap');
  await panel.press('Abort');
  await expect.poll(panel.rules).toContain('abort-ignored');
});

test('without WebMCP the page says so, and is still a shop', async () => {
  const page = await lab.visit('about:blank');
  await page.evaluateOnNewDocument(() => delete Document.prototype.modelContext);
  await page.goto(demo.url);
  expect(await page.$eval('aside:not([hidden])', ({ innerText }) => innerText)).toContain('no WebMCP API');
  await page.locator('::-p-aria(Add Morning mug to the cart)').click();
  await page.locator('a[href="#cart"]').click();
  await page.locator('.order').click();
  await expect.poll(() => textOf(page, '#status')).toContain('€14.00');
});

describe('the server', () => {
  const post = (body, type = 'application/json') =>
    fetch(new URL('api/cart', demo.url), { method: 'POST', headers: { 'content-type': type }, body });

  test('serves nothing but the shop', async () => {
    for (const path of ['server.js', '..%2fserver.js'])
      expect((await fetch(demo.url + path)).status).toBe(404);
  });

  test('refuses a body that it cannot use', async () => {
    const responses = [
      await post('{'),
      await post('{"productId":"mug","quantity":-1}'),
      await post('{}', 'text/plain'),
    ];
    expect(responses.map(({ status }) => status)).toEqual([400, 400, 415]);
  });
});
