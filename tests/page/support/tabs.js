// The tests of a process share one browser and take turns in its tabs. A new tab costs several times
// as much as a reload, and a reload several times as much as a new instance of the app.
import { after } from 'node:test';
import { DESKTOP, launchBrowser, openTab } from '../../support/browser.js';
import { IS_LONG } from '../../support/long.js';
import { paintNothing, soundNothing } from '../../support/sparing.js';

/** Runs in a shared tab, in the place of main.js. */
async function main() {
  const [{ createApp }, { transport }] = await Promise.all([
    import('/js/app.js'),
    import('/js/transport.js'),
  ]);
  const create = () => createApp(document.getElementById('app'), transport);
  const traces = () =>
    [window, document, navigator, performance, document.querySelectorAll('body > :not(svg)')]
      .flatMap(Object.getOwnPropertyNames)
      .filter((name) => !name.startsWith('__'))
      .join();
  /** Starts the app anew, unless a test has left something on the page. */
  window.restartAt = (address) => {
    if (traces() !== untouched) return false;
    app.destroy();
    history.replaceState(null, '', address);
    document.documentElement.className = '';
    document.body.toggleAttribute('data-busy', true);
    app = create();
    return true;
  };
  let app = create();
  const untouched = traces();
}

let launching;
after(async () => (await launching)?.close());

/** Tabs that no test is using, by their kind. */
const spare = {};

/**
 * A tab until the test ends. `viewport`, `hasTouch`, `isMobile`, `colorScheme` and `reducedMotion`
 * are Playwright's. `reload` gives a page that has read and run nothing yet. `ownTab` gives the real
 * main.js in a tab that is closed afterwards: it is for a test that listens, or sets a route, an init
 * script, a permission or an override through DevTools.
 */
export async function borrowTab(t, options) {
  const { viewport = DESKTOP.viewport, hasTouch, isMobile, ownTab, reload = IS_LONG, ...media } = options;
  const tabs = ownTab ? [] : (spare[[hasTouch, isMobile].map(Boolean)] ??= []);
  let tab = tabs.pop();
  if (!tab) {
    const browser = await (launching ??= launchBrowser());
    tab = await openTab(browser, { viewport, hasTouch, isMobile, main: !ownTab && `(${main})()` });
    await tab.page.addInitScript(paintNothing);
    if (!ownTab && !IS_LONG) await tab.page.addInitScript(soundNothing);
  }
  const { page } = tab;
  t.after(() => (ownTab ? tab.close() : tabs.push(tab)));
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'light', ...media });

  async function navigate(address) {
    if (reload || !(await page.evaluate((address) => window.restartAt?.(address), address)))
      await page.goto(address);
  }
  return { load: (bridge) => tab.load(bridge, navigate) };
}
