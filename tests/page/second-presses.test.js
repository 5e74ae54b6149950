// Double presses whose harm shows only in the real engine's answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE } from '../support/browser.js';
import { startServer } from '../support/server.js';
import { holdClock } from './double-presses.js';
import { start } from './driver.js';
import { enter, open, playPhases, solve, touches } from './playing.js';

const GAPS_MS = [120, 600];
const namedRun = (name) => [
  { type: 'home' },
  enter('resta1'),
  ...playPhases('resta1', 7),
  { type: 'submit', name, share: true },
];

/** Real events, with a clock that only the test moves. */
async function player(context, way, inputs, options) {
  const app = await start(context, inputs, { ...(way === 'tap' ? PHONE : DESKTOP), ...options });
  const { page } = app;
  await page.evaluate(holdClock);
  const pass = (ms) => page.evaluate((ms) => window.passTime(ms), ms);
  const enterKey = () => page.keyboard.press('Enter');

  /** Presses a button, and its place again after each gap, once `shown` is in the page. */
  async function drum(name, shown) {
    const target = page.locator(`[data-action="${name}"]`).first();
    await target.scrollIntoViewIfNeeded();
    if (way === 'key') await target.focus();
    const { x, y, width, height } = await target.boundingBox();
    const middle = [x + width / 2, y + height / 2];
    const press = {
      key: enterKey,
      tap: () => page.touchscreen.tap(...middle),
      click: () => page.mouse.click(...middle),
    }[way];
    await pass(1000);
    app.sent.length = 0;
    await press();
    await page.waitForSelector(shown);
    for (const gap of GAPS_MS) await pass(gap).then(press);
  }

  /** Lets the shield lapse, and gives the types of the inputs since the first press. */
  async function settle() {
    await pass(700);
    await app.idle();
    return app.sent.map(({ type }) => type);
  }
  return { ...app, drum, settle, enterKey };
}

for (const way of ['tap', 'click', 'key']) {
  test(`by ${way}, GUARDAR twice keeps one figure and says so`, async (context) => {
    const app = await player(context, way, [open('editor'), ...touches(['d2-d3'])]);
    await app.page.fill('[data-field=figure-name]', 'Pipa');
    await app.drum('keep-figure', '[data-notice=figure-kept]');
    assert.deepEqual(await app.settle(), ['keep-figure']);
    assert.equal(await app.page.getAttribute('[data-notice]', 'data-notice'), 'figure-kept');
    assert.equal((await app.drive(open('free-play'))).screen.figures.length, 1);
  });

  test(`by ${way}, the bin twice takes one of two refused runs`, async (context) => {
    const server = await startServer(context);
    await server.operate('block', '--name', 'Zeca');
    const app = await player(context, way, [...namedRun('Zeca'), ...namedRun('ZECA')], {
      server: server.address,
    });
    await app.page.waitForSelector('[data-refused] >> nth=1');
    await app.page.waitForSelector('[data-link=online]');
    await app.drum('forget-refused', '[data-action=undo]');
    assert.deepEqual(await app.settle(), ['forget-refused']);
    assert.deepEqual(await app.page.locator('[data-refused] bdi').allTextContents(), ['ZECA']);
  });

  test(`by ${way}, VER O TOTAL twice gives no run to the nickname on offer`, async (context) => {
    const lastPhase = [{ type: 'home' }, enter('resta1'), ...playPhases('resta1', 6), ...solve('resta1', 7)];
    const app = await player(context, way, [...namedRun('Duda'), ...lastPhase]);
    await app.drum('next', '[data-screen=finish]');
    assert.deepEqual(await app.settle(), ['next']);
    assert.deepEqual(
      [await app.screen(), await app.page.inputValue('[data-field=name]')],
      ['finish', 'Duda'],
    );
  });
}

test('after a double click on RECOMEÇAR, Enter goes to the board and spends no star', async (context) => {
  const app = await player(context, 'click', [enter('resta1'), ...touches(['d3-f3', 'd4-d6'])]);
  await app.drum('restart', '[data-field=moves][data-value="0"]');
  await app.enterKey();
  assert.deepEqual(
    (await app.settle()).filter((type) => type !== 'spot'),
    ['restart', 'activate'],
  );
  assert.equal(await app.value('stars-in-reach'), '3');
});
