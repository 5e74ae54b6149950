// What a phone's browser does to a page unasked: it translates it, darkens it, and runs it slowly.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { IS_LONG } from '../support/long.js';
import { byClicks, line } from '../support/player.js';
import { onPlainHttp, sharePhones } from './support/device.js';
import { startStaticHost } from './support/hosts.js';

const startPhone = sharePhones(after);
const openGame = async (t, options) =>
  (await startPhone(t, options)).open(onPlainHttp((await startStaticHost(t)).game));

/** Runs in the page: translates to capitals, now and after each change, in one of three browsers' ways. */
function translate(way) {
  const font = (child) => {
    const element = document.createElement('font');
    element.append(child);
    return element;
  };
  const done = new WeakSet();
  function translateAll() {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || done.has(text) || text.parentElement.closest('font, svg')) continue;
      const copy = new Text(text.data.toUpperCase());
      done.add(copy);
      text.replaceWith(copy);
      if (way === 'wraps a copy') copy.replaceWith(font(font(copy.data)));
      if (way === 'wraps') copy.replaceWith(font(text));
    }
  }
  window.translator?.disconnect();
  window.translator = new MutationObserver(translateAll);
  window.translator.observe(document.body, { childList: true, subtree: true, characterData: true });
  translateAll();
}

test('on a translated page the counts, the clock and the messages go on', async (t) => {
  const tab = await openGame(t);
  const shown = (selector) => tab.raw.locator(selector).first().textContent();
  await tab.enter('hanoi');
  for (const [index, way] of ['wraps a copy', 'wraps', 'replaces'].entries()) {
    await tab.evaluate(translate, way);
    const { text } = await byClicks(tab, line('A-B B-A'));
    assert.equal(await shown('[data-field="moves"]'), String(2 * index + 2), way);
    assert.notEqual((await tab.touch('C')).text, text, way);
    assert.match(await shown('[data-notice]'), /vazio/i, way);
  }
  const clock = await shown('[data-field="clock"]');
  await tab.raw.waitForFunction(
    (old) => document.querySelector('[data-field="clock"]').textContent !== old,
    clock,
  );
  assert.equal((await tab.act('pause', 'home')).games.length, 2);
});

test('on a slow phone, a second tap is judged by when it was struck', async (t) => {
  const tab = await openGame(t);
  await tab.act('learn');
  const [point] = await tab.middles(['[data-action="home"]']);
  const tapAt = async (ms) => {
    const timestamp = ms / 1000;
    await tab.devTools('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await tab.devTools('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  const first = Date.now();
  await tapAt(first);
  await tab.raw.waitForSelector('[data-screen="home"]');
  // The page gets to the second tap only now. The settings' button has come to lie there.
  await sleep(1400);
  await tapAt(first + 545);
  assert.equal(await tab.screen(), 'home');
  await tapAt(Date.now() + 700);
  await tab.raw.waitForSelector('[data-screen="settings"]');
});

test("Chromium's automatic dark mode leaves the light theme's colours alone", async (t) => {
  const tab = await openGame(t, { colorScheme: 'dark', spared: false });
  await tab.act('settings');
  await tab.click('label:has([data-choice="theme"][data-value="light"])');
  await tab.act('home');
  const before = await tab.raw.screenshot();
  await tab.devTools('Emulation.setAutoDarkModeOverride', { enabled: true });
  assert.ok(before.equals(await tab.raw.screenshot()));
});

test('pictures that are kept for reuse keep no dead screen alive', { skip: !IS_LONG }, async (t) => {
  const tab = await openGame(t);
  await tab.act('daily');
  async function liveScreens() {
    await tab.devTools('HeapProfiler.collectGarbage');
    return tab.evaluate(() => window.screens.filter((screen) => screen.deref()).length);
  }
  await tab.evaluate(async () => {
    window.screens = [];
    const press = async (selector, index = 0) => {
      document.querySelectorAll(selector)[index].click();
      await new Promise((resolve) => setTimeout(resolve));
    };
    for (let day = 0; day < 8; day++) {
      await press('[data-action="previous-month"]');
      await press('[data-action="pick-day"]:enabled', day);
      window.screens.push(new WeakRef(document.querySelector('[data-screen="daily"]')));
      await press('[data-action="home"]');
      await press('[data-action="daily"]');
    }
  });
  assert.ok((await liveScreens()) <= 1);
});
