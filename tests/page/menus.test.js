// The screens around the board, used by mouse as a player would.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { towerMoves } from '../support/solutions.js';
import { start } from './driver.js';
import { enter, followHints, open, playPhases, practise, solve, touches } from './playing.js';

const MARKUP = '<img src=x><b>&';
const FINISHED = [enter('resta1'), ...playPhases('resta1', 7)];

async function submit(app, field, text) {
  await app.page.fill(`input[data-field="${field}"]`, text);
  await app.press('Enter');
}

async function choose(app, choice, value) {
  await app.page.click(`[data-choice="${choice}"][data-value="${value}"]`);
  await app.idle();
}

test('a result shows raw figures that add up', async (context) => {
  const app = await start(context, [enter('hanoi'), ...playPhases('hanoi', 1), ...solve('hanoi', 2)]);
  const { ms, run, tally } = app.bridge.view.screen;
  const shown = await Promise.all(['stars', 'bonus', 'ms', 'points', 'phase-points'].map(app.value));
  assert.deepEqual(shown.map(Number), [3, tally.bonus, ms, run.points, 600 + tally.bonus]);
});

test('a nickname is refused with its cause, and stays text in the ranking', async (context) => {
  const app = await start(context, FINISHED);
  await submit(app, 'name', 'x'.repeat(17));
  assert.match(await app.page.textContent('[data-notice=name-too-long]'), /16/);
  assert.match(await app.announced(), /16/);
  assert.equal(await app.page.inputValue('[data-field=name]'), 'x'.repeat(17));

  await app.page.uncheck('[data-field=share]');
  await submit(app, 'name', MARKUP);
  assert.deepEqual(app.sent.at(-1), { type: 'submit', name: MARKUP, share: false });
  assert.equal(await app.page.textContent('[data-rank="1"][aria-current] bdi'), MARKUP);
  assert.equal(await app.page.locator('img, b').count(), 0);
});

test('a figure is drawn, kept under a name that stays text, played and deleted', async (context) => {
  const app = await start(context);
  for (const action of ['free-play', 'editor']) await app.click(action);
  for (const hole of ['d2', 'd3']) await app.page.click(`[data-spot=${hole}]`);
  await app.page.waitForSelector('[data-verdict=solvable]');
  await submit(app, 'figure-name', MARKUP);
  for (const action of ['leave', 'play-figure']) await app.click(action);
  assert.ok((await app.page.textContent('h1')).includes(MARKUP));

  await app.drive(open('free-play'));
  await app.click('delete-figure');
  assert.ok((await app.page.textContent('dialog')).includes(MARKUP));
  assert.equal(await app.page.locator('img, b').count(), 0);
  await app.click('cancel');
  assert.equal(await app.focused(), 'delete-figure');
  for (const action of ['delete-figure', 'confirm']) await app.click(action);
  assert.deepEqual(app.bridge.view.screen.figures, []);
});

test('a redraw keeps typed text, the caret, the focus and the scroll', async (context) => {
  const app = await start(context, [open('free-play')]);
  await app.page.fill('[data-field=code]', 'ac');
  await app.press('ArrowLeft');
  await app.page.evaluate(() => document.querySelector('main').scrollTo(0, 30));
  await app.drive({ type: 'pick', game: 'hanoi', key: 'discs', value: '9' });
  assert.ok(await app.page.isChecked('[data-choice=hanoi-discs][data-value="9"]'));
  assert.equal(await app.page.evaluate(() => document.querySelector('main').scrollTop), 30);
  await app.press('b');
  assert.equal(await app.page.inputValue('[data-field=code]'), 'abc');
});

test('a view that was overtaken is not drawn', async (context) => {
  const app = await start(context);
  const stale = app.bridge.view;
  await app.click('help');
  await app.page.evaluate((view) => window.bridgePush(view), stale);
  assert.equal(await app.screen(), 'help');
});

test('the game pauses when the page is hidden', async (context) => {
  const app = await start(context, [enter('hanoi')]);
  await app.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await app.idle();
  assert.ok(await app.page.isVisible('[data-action=resume]'));
  assert.equal(await app.page.locator('[data-spot]').count(), 0);
});

test('the settings change the language and the theme, which otherwise follow the system', async (context) => {
  const app = await start(context, [open('settings')], { colorScheme: 'dark' });
  const looks = () =>
    app.page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  assert.deepEqual(await looks(), ['pt-BR', 'dark']);
  await choose(app, 'language', 'en');
  await choose(app, 'theme', 'light');
  assert.deepEqual(await looks(), ['en-US', 'light']);
  await submit(app, 'server', 'ftp://school');
  assert.match(await app.page.textContent('[data-notice=address-scheme]'), /can only start with/);
});

test('the French board says that its centre has no solution, and offers holes that do', async (context) => {
  const app = await start(context, [open('free-play')]);
  await choose(app, 'resta1-board', 'french');
  await choose(app, 'resta1-vacancy', 'd4');
  assert.deepEqual(await app.page.locator('[data-action=pick-instead]').allTextContents(), [
    'c1',
    'd2',
    'd3',
  ]);
  await app.page.click('[data-action=pick-instead][data-value=d2]');
  await app.page.click('[data-action=play-variation][data-of=resta1]');
  await app.idle();
  assert.equal(await app.page.getAttribute('[data-pieces=""]', 'data-spot'), 'd2');
});

for (const [way, hasClipboardApi] of [
  ['the clipboard API', true],
  ['the copy command', false],
]) {
  test(`a daily result is copied by ${way}, gives no move away, and opens the same puzzle`, async (context) => {
    const app = await start(context, [open('daily'), { type: 'play-daily', game: 'hanoi' }]);
    const { code } = app.bridge.view.screen;
    await followHints(app.bridge);
    await app.drive();
    await app.page.evaluate((hasApi) => {
      if (!hasApi) Object.defineProperty(navigator, 'clipboard', { value: undefined });
    }, hasClipboardApi);
    if (hasClipboardApi) await app.page.context().grantPermissions(['clipboard-write']);
    await app.click('copy-result');
    await app.page.waitForSelector('[data-outcome="Copiado!"]');

    await app.drive(open('free-play'));
    await app.page.focus('[data-field=code]');
    await app.press('Control+v', 'Enter');
    assert.match(app.sent.at(-1).text, /★★☆/);
    assert.doesNotMatch(app.sent.at(-1).text, /\b[A-E]-[A-E]\b/);
    assert.equal(app.bridge.view.screen.code, code);
  });
}

test('the review goes to a mistake and plays on from there', async (context) => {
  const moves = ['A-C', 'C-B', 'B-C', ...towerMoves(3).slice(1)];
  const app = await start(context, [open('free-play'), practise('hanoi', 1), ...touches(moves)]);
  for (const action of ['review', 'next-mistake']) await app.click(action);
  assert.match(
    await app.page.textContent('[data-notice=mistake]'),
    /do pino C para o B.*Melhor: do pino A para o B/,
  );
  await app.press('ArrowRight');
  await app.click('step-back');
  assert.equal(await app.value('step'), '1');
  await app.click('retry');
  assert.equal(await app.page.getAttribute('[data-spot=C]', 'data-pieces'), '1');
});

test('the demonstration steps, and hands the board back', async (context) => {
  const app = await start(context, [open('free-play'), practise('hanoi', 6)]);
  for (const action of ['demo-play', 'demo-pause']) await app.click(action);
  const before = Number(await app.value('moves'));
  await app.click('demo-step');
  assert.equal(Number(await app.value('moves')), before + 1);
  await app.click('demo-stop');
  assert.ok(await app.page.isEnabled('[data-action=undo]'));
});

test('a double click that brings DICA under the pointer costs no star', async (context) => {
  const app = await start(context, [enter('resta1'), ...solve('resta1', 1)]);
  await app.click('next');
  const { x, y, width, height } = await app.page.locator('[data-action=hint]').boundingBox();
  await app.page.mouse.move(x + width / 2, y + height / 2);
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  await app.idle();
  assert.equal(await app.value('stars-in-reach'), '3');
  await app.click('hint');
  assert.equal(await app.value('stars-in-reach'), '2');
});
