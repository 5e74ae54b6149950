// The app among other windows: a second copy, its place, its size and its language.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { byDigits, choose } from '../support/player.js';
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';
import { openApp, windowTest } from '../support/window-test.js';

/** When each of the app's own files was last written. */
function writeTimes({ folder, env }) {
  const folders = [folder, join(env.XDG_CONFIG_HOME, 'com.pinoapino.jogos')];
  const files = folders.flatMap((parent) => {
    const names = statSync(parent, { throwIfNoEntry: false }) ? readdirSync(parent) : [];
    return names.filter((name) => /save|window/.test(name)).map((name) => join(parent, name));
  });
  return files.map((file) => [file, statSync(file).mtimeMs]);
}

const pageSize = (app) => app.evaluate(() => `${innerWidth}x${innerHeight}`);
const language = (app) => app.evaluate(() => document.documentElement.lang.slice(0, 2));

windowTest(
  'a second copy, with no session bus, brings the first to the front and writes nothing',
  async (app) => {
    const { desktop } = app;
    await app.enter('hanoi');
    const { points } = (await byDigits(app, GAMES.hanoi.solution(1))).fields;
    await desktop.xdotool('windowminimize', '--sync', app.window);
    await until('the focus to go', async () => (await desktop.activeWindow()) !== app.window);
    const before = writeTimes(app);
    assert.notDeepEqual(before, []);

    const second = desktop.launch(app.binary, [], app.env);
    assert.equal(await second.ended(), 0, second.output);
    await until(
      'the first copy to come to the front',
      async () => (await desktop.activeWindow()) === app.window,
    );
    assert.deepEqual(writeTimes(app), before);
    const { fields, notices } = await app.act('next');
    assert.deepEqual([fields.points, notices], [points, {}]);
  },
);

windowTest('the window remembers its place and size, start after start', async (app) => {
  const { desktop } = app;
  const first = await desktop.geometry(app.window);
  await desktop.xdotool(
    'windowmove',
    '--sync',
    app.window,
    60,
    90,
    'windowsize',
    '--sync',
    app.window,
    700,
    640,
  );
  await until('the new size', async () => (await pageSize(app)) === '700x640');
  const moved = await desktop.geometry(app.window);
  assert.notEqual(moved.x, first.x);

  for (let starts = 0; starts < 2; starts++) {
    await app.quitAndStart();
    const isBack = async () => JSON.stringify(await desktop.geometry(app.window)) === JSON.stringify(moved);
    await until(`the window at ${JSON.stringify(moved)}`, isBack);
  }
});

windowTest('the window has a minimum size, at which a phase can be played', async (app) => {
  await app.desktop.xdotool('windowsize', '--sync', app.window, 50, 50);
  await until('the smallest page', async () => (await pageSize(app)) === '320x320');
  await app.enter('hanoi');
  assert.equal((await app.touch(...GAMES.hanoi.solution(1).join('-').split('-'))).fields.stars, 3);
});

test("the system's language chooses: Portuguese unless it is English", async (t) => {
  for (const [LANG, expected, word] of [
    ['en_GB.UTF-8', 'en', /Tower of Hanoi/],
    ['fr_FR.UTF-8', 'pt', /Torre de Hanói/],
  ]) {
    const app = await openApp(t, { env: { LANGUAGE: undefined, LANG } });
    assert.equal(await language(app), expected);
    assert.match((await app.page()).text, word);
  }
});

windowTest('the language, theme and mute that the player sets are remembered', async (app) => {
  await app.act('settings');
  await choose(app, 'language', 'en');
  await choose(app, 'theme', 'dark');
  await choose(app, 'sound', 'off');
  await app.quitAndStart();
  assert.equal(await language(app), 'en');
  assert.equal(await app.evaluate(() => document.documentElement.dataset.theme), 'dark');
  await app.act('settings');
  assert.equal(
    await app.evaluate(() => document.querySelector('[data-choice="sound"]:checked').dataset.value),
    'off',
  );
});

windowTest('a still page can be photographed through the driver', async (app) => {
  await until('stillness', () =>
    app.evaluate(() => document.getAnimations().every(({ playState }) => playState !== 'running')),
  );
  for (let shots = 0; shots < 2; shots++)
    assert.equal((await app.driver.screenshot()).toString('latin1', 1, 4), 'PNG');
});

windowTest('Ctrl and + enlarge the page, and Ctrl and 0 take it back', async (app) => {
  const width = () => app.evaluate(() => innerWidth);
  const whole = await width();
  for (let step = 0; step < 5; step++) await app.desktop.xdotool('key', 'ctrl+equal');
  await until('the page at 200%', async () => Math.abs((await width()) - whole / 2) <= 1);
  await app.desktop.xdotool('key', 'ctrl+0');
  await until('the page at 100%', async () => (await width()) === whole);
});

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

windowTest('garbage that has grown old is collected as soon as the young', async (app) => {
  // The collector keeps whatever a stray word on the stack happens to point at.
  assert.ok((await app.evaluate(oldGarbageLeft)) < 50);
});
