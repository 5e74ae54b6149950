// A second press never acts on what has only just come to lie there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE } from '../support/browser.js';
import { towerMoves } from '../support/solutions.js';
import { holdClock, pressEverythingAgain } from './double-presses.js';
import { start } from './driver.js';
import { enter, open, playPhases, practise, solve, touches } from './playing.js';
import { visitScenes } from './scenes.js';
import { recordAllScenes } from './tours.js';

const scenes = await recordAllScenes();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

for (const [display, options, ways] of [
  ['a phone', SMALL_PHONE, ['touch', 'mouse', ' ']],
  ['a desktop', DESKTOP, ['mouse', 'touch', 'Enter']],
]) {
  test(`on ${display}, every button of every scene acts once unless it is meant to repeat`, async (context) => {
    const { page } = await start(context, [], options);
    const inPortuguese = Object.fromEntries(
      Object.entries(scenes).map(([name, view]) => [name, { ...view, language: 'pt' }]),
    );
    await visitScenes(page, inPortuguese, {}, () => null);
    await page.evaluate(holdClock);
    const { faults, tried } = await page.evaluate(pressEverythingAgain, { scenes: inPortuguese, ways });
    context.diagnostic(JSON.stringify(tried));
    assert.deepEqual(faults, []);
    assert.ok(tried.shielded > tried.traps / 2 && tried.questions > 0, 'the second presses met buttons');
  });
}

test('DESFAZER and DICA keep their places whatever notice shows', async (context) => {
  const { page } = await start(context);
  const plays = Object.entries(scenes).filter(
    ([, { screen, question }]) => screen.name === 'play' && screen.board && !screen.demo?.active && !question,
  );
  for (const [width, height] of [
    [320, 568],
    [740, 360],
    [1024, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [name, view] of plays) {
      const quiet = { ...view.screen, notice: null, stuck: false, reason: null };
      const pair = { loud: view, quiet: { ...view, screen: quiet, thinking: false } };
      const found = await visitScenes(page, pair, {}, () =>
        [...document.querySelectorAll('[data-action=undo], [data-action=hint]')].map((each) =>
          each.getBoundingClientRect().toJSON(),
        ),
      );
      assert.deepEqual(found.loud, found.quiet, `${name} at ${width}`);
    }
  }
});

/** The real engine and real events, with a clock that only the test moves. */
async function player(context, inputs, way) {
  const app = await start(context, inputs, way === 'tap' ? SMALL_PHONE : DESKTOP);
  const { page } = app;
  await page.evaluate(holdClock);
  await page.evaluate(() => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    window.unanswered = 0;
    core.invoke = (...args) => (window.unanswered++, invoke(...args).finally(() => window.unanswered--));
  });
  const pass = (ms) => page.evaluate((ms) => window.passTime(ms), ms);
  async function drawn() {
    await page.waitForFunction(() => window.unanswered === 0);
    await page.waitForSelector(`[data-screen="${app.bridge.view.screen.name}"]`);
  }
  async function aimAt(selector) {
    const target = page.locator(selector).last();
    await target.scrollIntoViewIfNeeded();
    if (way === 'key') await target.focus();
    await drawn();
    const { x, y, width, height } = await target.boundingBox();
    const middle = [x + width / 2, y + height / 2];
    return async () => {
      if (way === 'key') await page.keyboard.press('Enter');
      else await (way === 'tap' ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
      await drawn();
    };
  }
  /** Presses after each gap, and gives the types of the inputs that it sent. */
  async function drum(selector, ...gaps) {
    const press = await aimAt(selector);
    app.sent.length = 0;
    for (const gap of [1000, ...gaps]) await pass(gap).then(press);
    await pass(700);
    await app.idle();
    return app.sent.map(({ type }) => type);
  }
  return { ...app, drum, pass, aimAt };
}

const action = (name) => `[data-action="${name}"]`;
/** A peg or hole in play is never held up. */
const isButtonInput = (type) => !['spot', 'activate'].includes(type);
const THERE_AND_BACK = touches(Array(11).fill(['A-B', 'B-A']).flat());
const PAUSE = { type: 'pause' };

for (const way of ['tap', 'click', 'key']) {
  test(`by ${way}, the presses that children double do what one does`, async (context) => {
    const app = await player(context, [], way);
    async function once(name, inputs, sends = name.replace(/^demo-.*/, 'demo')) {
      await app.drive(...inputs);
      assert.deepEqual((await app.drum(action(name), 120, 600, 400)).filter(isButtonInput), [sends], name);
      return app.bridge.view;
    }
    const lastPhase = [enter('resta1'), ...playPhases('resta1', 6), ...solve('resta1', 7)];
    assert.equal((await once('next', lastPhase)).screen.name, 'finish');
    const asked = await once('restart', [{ type: 'home' }, enter('hanoi'), ...THERE_AND_BACK, PAUSE]);
    assert.deepEqual([asked.question.code, asked.screen.moves], ['restart', 22]);
    assert.equal((await once('home', [{ type: 'cancel' }])).screen.name, 'home');
    const restarted = await once('restart', [enter('resta1'), ...touches(['d3-f3', 'd4-d6'])]);
    assert.deepEqual([restarted.screen.moves, restarted.screen.hinted], [0, false]);
    assert.ok((await once('demo-play', [open('free-play'), practise('hanoi', 6)])).screen.demo.active);
    assert.equal((await once('demo-stop', [])).screen.demo.active, false);

    await app.drive({ type: 'home' }, enter('hanoi'), ...touches(towerMoves(3)).slice(0, -1));
    assert.deepEqual((await app.drum('[data-spot="C"]', 120, 600)).filter(isButtonInput), []);
    assert.equal(await app.screen(), 'result');

    await app.drive({ type: 'next' }, ...touches(towerMoves(4).slice(0, 5)));
    assert.deepEqual(await app.drum(action('undo'), 120, 120), ['undo', 'undo', 'undo']);
  });
}

test('a shield lasts 0.7 s, keeps the page busy, and holds up no press elsewhere', async (context) => {
  const app = await player(context, [open('editor')], 'tap');
  const isBusy = () => app.page.evaluate(() => document.body.hasAttribute('data-busy'));
  assert.deepEqual(await app.drum(action('leave'), 699), ['leave']);
  await app.drive(open('editor'));
  assert.deepEqual(await app.drum(action('leave'), 700), ['leave', 'leave']);

  await app.drive(open('editor'));
  await app.aimAt(action('leave')).then((press) => press());
  assert.ok(await isBusy());
  await app.aimAt(action('home')).then((press) => press());
  assert.equal(await app.screen(), 'home');
});

test('a double press on the way into the editor draws nothing', async (context) => {
  for (const way of ['click', 'key']) {
    const app = await player(context, [open('free-play')], way);
    assert.deepEqual(await app.drum(action('editor'), 200), ['open']);
  }
});
