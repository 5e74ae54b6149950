// The keyboard. Layouts, locks and held keys come from the X server, as a real keyboard's do.
import assert from 'node:assert/strict';
import { ARROWS, byArrows, byDigits, LETTERS } from '../support/player.js';
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';
import { windowTest } from '../support/window-test.js';

const focusedSpot = (app) => app.evaluate(() => document.activeElement.dataset.spot);

async function spotAfter(app, ...keys) {
  await app.press(...keys);
  return focusedSpot(app);
}

/** Keeps the key presses that reach the page, and returns a way to wait for `count` of them. */
async function watchKeys(app) {
  await app.evaluate(() => {
    window.presses = [];
    addEventListener('keydown', ({ key, code }) => window.presses.push({ key, code }), true);
  });
  return (count) =>
    until(`${count} key presses`, () =>
      app.evaluate((count) => window.presses.length >= count && window.presses, count),
    );
}

windowTest('the choice of a peg stops at the ends, in either case of the letters', async (app) => {
  await app.enter('hanoi');
  assert.equal(await focusedSpot(app), 'A');
  assert.equal(await spotAfter(app, 'ArrowLeft', 'a'), 'A');
  assert.equal(await spotAfter(app, 'Shift+D'), 'B');
  assert.equal(await spotAfter(app, 'd', 'ArrowRight', 'd'), 'C');
  assert.equal(await spotAfter(app, 'Shift+A'), 'B');
});

windowTest(
  'the choice of a hole never leaves the cross, and both sets of keys solve a phase',
  async (app) => {
    await app.enter('resta1');
    assert.equal(await focusedSpot(app), 'd4');
    assert.equal(await spotAfter(app, ...'wwwww'), 'd1');
    assert.equal(await spotAfter(app, ...'aaa'), 'c1');
    assert.equal(await spotAfter(app, ...'ssaaaw'), 'a3');
    await app.press('s');
    assert.equal((await byArrows(app, GAMES.resta1.solution(1), ARROWS)).fields.stars, 3);
    await app.press('Enter');
    assert.equal((await byArrows(app, GAMES.resta1.solution(2), LETTERS)).fields.stars, 3);
  },
);

windowTest('undo, hint and pause have keys, and none acts on the board under a dialog', async (app) => {
  await app.enter('hanoi');
  await byDigits(app, GAMES.hanoi.solution(1).slice(0, 5));
  assert.equal((await app.press('z', 'Shift+Z', 'Control+z')).fields.moves, 2);
  for (const key of ['Escape', 'p']) {
    const paused = await app.press(key, 'z', 'h', '1', '3');
    assert.deepEqual(paused.pieces, {}, 'the pause hides the board');
    const { fields, hint, pieces } = await app.press(key);
    assert.deepEqual([fields.moves, hint, pieces], [2, {}, { A: '3', B: '2', C: '1' }]);
    assert.ok(await focusedSpot(app), 'the board has the focus again');
  }
  assert.deepEqual((await app.press('h')).hint, { from: 'C', to: 'B' });
});

windowTest('after a click on DESFAZER or DICA, Enter plays on the board', async (app) => {
  await app.enter('hanoi');
  await app.touch('A', 'C', 'A', 'B', 'B', 'A');
  for (const button of ['undo', 'hint']) {
    await app.act(button);
    const { fields, pieces } = await app.press('Enter');
    assert.deepEqual([fields.moves, pieces.A], [2, ''], `after ${button}`);
    await app.press('Enter');
  }
});

windowTest('a held Enter or Espaço acts once', async (app, t) => {
  await app.enter('hanoi');
  t.after(() => app.desktop.xdotool('keyup', 'Return', 'keyup', 'space'));
  const presses = await watchKeys(app);
  await app.evaluate(() => {
    const peg = document.querySelector('[data-spot="A"]');
    window.changes = 0;
    new MutationObserver((records) => (window.changes += records.length)).observe(peg, {
      attributeFilter: ['data-pieces'],
    });
  });
  for (const [key, left, changes] of [
    ['Return', '3 2', 1],
    ['space', '3 2 1', 2],
  ]) {
    const before = (await presses(0)).length;
    await app.desktop.xdotool('keydown', key);
    await presses(before + 5);
    await app.desktop.xdotool('keyup', key);
    assert.equal((await app.page()).pieces.A, left);
    assert.equal(await app.evaluate(() => window.changes), changes);
  }
});

windowTest('letters work under Caps Lock, and digits on the number pad and on AZERTY', async (app, t) => {
  await app.enter('hanoi');
  const { desktop } = app;
  const presses = await watchKeys(app);
  // X's key codes name places, whatever the layout.
  const [DIGIT_1, DIGIT_2, PAD_1, PAD_3, KEY_H, KEY_W, CAPS_LOCK] = [10, 11, 87, 89, 43, 25, 66];

  await desktop.xdotool('key', PAD_1, PAD_3, CAPS_LOCK, KEY_H, CAPS_LOCK);
  assert.ok((await presses(5)).some(({ key }) => key === 'H'));
  let page = await app.page();
  assert.deepEqual([page.pieces.C, page.hint], ['1', { from: 'A', to: 'B' }]);

  t.after(() => desktop.run('setxkbmap', 'us'));
  await desktop.run('setxkbmap', 'fr');
  await desktop.xdotool('key', DIGIT_1, DIGIT_2);
  assert.deepEqual((await presses(7))[5], { key: '&', code: 'Digit1' });
  page = await app.page();
  assert.deepEqual(page.pieces, { A: '3', B: '2', C: '1' });

  await desktop.xdotool('key', KEY_W);
  assert.deepEqual((await presses(8))[7], { key: 'z', code: 'KeyW' });
  assert.equal((await app.page()).fields.moves, 1);
});
