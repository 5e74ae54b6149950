// One browser for a file of tests, and the page as a test reads it.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchBrowser, openApp } from '../support/browser.js';

const browser = await launchBrowser();
after(() => browser.close());

/** Opens the app after `inputs`. When the test ends it is closed, and must have logged no error. */
export async function start(context, inputs = [], options = {}) {
  const prepare = (bridge) => bridge.input(...inputs);
  const app = await openApp(browser, { reducedMotion: 'reduce', prepare, ...options });
  context.after(async () => {
    await app.close();
    assert.deepEqual(app.errors, []);
  });
  const { page, idle } = app;
  return {
    ...app,
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await idle();
    },
    async click(action) {
      await page.click(`[data-action="${action}"]`);
      await idle();
    },
    value: (field) => page.getAttribute(`[data-field="${field}"]`, 'data-value'),
    screen: () => page.getAttribute('[data-screen]', 'data-screen'),
    /** The action, spot or field that has the focus, or else its tag. */
    focused: () =>
      page.evaluate(() => {
        const { dataset, localName } = document.activeElement;
        return dataset.action ?? dataset.spot ?? dataset.field ?? localName;
      }),
    announced: () => page.textContent('[role=status]'),
    /** Keeps every answer from the page until the function that it returns is called. */
    async lag() {
      await page.evaluate(() => {
        const { core } = window.__TAURI__;
        const { invoke } = core;
        const gate = new Promise((resolve) => (window.openGate = resolve));
        core.invoke = (...args) => gate.then(() => invoke(...args));
      });
      return () => page.evaluate(() => window.openGate()).then(idle);
    },
  };
}
