// From a real key's event until the view that it brings is in the DOM.
import { keyActions } from '../../tests/support/webdriver.js';

/** Two keys make a move, so this is 10 moves a second, with the discs in motion throughout. */
const BETWEEN_KEYS_MS = 50;

/** Runs in the page. */
function timeKeys() {
  const waiting = [];
  window.keyTimes = [];
  addEventListener('keydown', () => waiting.push(performance.now()), true);
  new MutationObserver(() => {
    if (document.body.hasAttribute('data-busy')) return;
    window.keyTimes.push(...waiting.splice(0).map((pressed) => performance.now() - pressed));
  }).observe(document.body, { attributeFilter: ['data-busy'] });
}

/** The mean in milliseconds: the page's clock counts whole ones, which a median could not see through. */
export async function meanKeyTime(app, keys) {
  await app.evaluate(timeKeys);
  await app.driver.keyboard(
    keys.flatMap((key) => [...keyActions(key), { type: 'pause', duration: BETWEEN_KEYS_MS }]),
  );
  await app.idle();
  const times = await app.evaluate(() => window.keyTimes);
  if (times.length !== keys.length) throw new Error(`${times.length} of ${keys.length} keys were answered`);
  return times.reduce((sum, ms) => sum + ms) / times.length;
}
