// The page in WebKitGTK: every screen, the smallest window, the zoom and the tuning of docs/webkit.md.
import assert from 'node:assert/strict';
import { screenNames } from '../support/bindings.js';
import { byClicks, byDigits, giveNickname } from '../support/player.js';
import { saveAtNickname } from '../support/saves.js';
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';
import { windowTest } from '../support/window-test.js';

/** Runs in the page: how many of 100 objects that outlived a collection are left after two more. */
async function oldGarbageLeft() {
  async function collection() {
    const young = new WeakRef({});
    while (young.deref()) {
      await new Promise((resolve) => setTimeout(resolve));
      window.litter = Array.from({ length: 20_000 }, () => ({}));
    }
  }
  window.kept = Array.from({ length: 100 }, () => ({}));
  const old = window.kept.map((object) => new WeakRef(object));
  await collection();
  window.kept.fill(null);
  await collection();
  await collection();
  return old.filter((reference) => reference.deref()).length;
}

async function resize(app, width, height, shows = `${width}x${height}`) {
  await app.desktop.xdotool('windowsize', '--sync', app.window, width, height);
  await until(
    `a page of ${shows}`,
    async () => (await app.evaluate(() => `${innerWidth}x${innerHeight}`)) === shows,
  );
}

windowTest(
  "every screen opens without a fault, at a phone's size",
  { save: saveAtNickname({ hanoi: 2 }), spared: false },
  async (app) => {
    const seen = new Set();
    const note = ({ screen }) => seen.add(screen);
    const act = async (...names) => {
      for (const name of names) note(await app.act(name));
    };
    await resize(app, 360, 640);
    note(await app.page());
    note(await giveNickname(app, 'Ana'));
    await act('home', 'settings', 'class', 'home', 'daily', 'home', 'players', 'home');
    await act('free-play', 'editor', 'home', 'learn');
    note(await app.click('[data-level="hanoi-discover-1"]'));
    note(await byClicks(app, ['A-C']));
    await act('learn', 'discoveries', 'home');
    note(await app.enter('hanoi'));
    await act('continue');
    note(await byDigits(app, GAMES.hanoi.solution(2)));
    await act('review');
    assert.deepEqual([...seen].sort(), screenNames());
  },
);

windowTest('the web view is set up as the game needs', { spared: false }, async (app, t) => {
  await t.test('a still page can be photographed through the driver', async () => {
    await until('stillness', () =>
      app.evaluate(() => document.getAnimations().every(({ playState }) => playState !== 'running')),
    );
    for (let shots = 0; shots < 2; shots++)
      assert.equal((await app.driver.screenshot()).toString('latin1', 1, 4), 'PNG');
  });

  await t.test('garbage that has grown old is collected as soon as the young', async () => {
    // The collector keeps whatever a stray word on the stack happens to point at.
    assert.ok((await app.evaluate(oldGarbageLeft)) < 50);
  });

  await t.test('Ctrl and + enlarge the page, and Ctrl and 0 take it back', async () => {
    const width = () => app.evaluate(() => innerWidth);
    const whole = await width();
    for (let step = 0; step < 5; step++) await app.desktop.xdotool('key', 'ctrl+equal');
    await until('the page at 200%', async () => Math.abs((await width()) - whole / 2) <= 1);
    await app.desktop.xdotool('key', 'ctrl+0');
    await until('the page at 100%', async () => (await width()) === whole);
  });

  await t.test('the window has a minimum size, at which a phase can be played', async () => {
    await resize(app, 50, 50, '320x320');
    await app.enter('hanoi');
    assert.equal((await byClicks(app, GAMES.hanoi.solution(1))).fields.stars, 3);
  });
});
