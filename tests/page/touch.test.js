// Whatever points at the board, and however clumsily, Rust hears the same `spot` inputs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, SMALL_PHONE } from '../support/browser.js';
import { open, PAUSE, practice, spots, UNDO } from '../support/inputs.js';
import { atRest, drawn, middleOf, openBoard, pointer } from './support/board.js';

const TOWER = practice('hanoi', 1);
const CROSS = practice('resta1', 1);
const OFF_BOARD = { x: 195, y: 4 };

async function hold(t, inputs, kind = 'touch') {
  const app = await openBoard(t, inputs, kind === 'touch' ? PHONE : {});
  return { app, hand: await pointer(app, kind) };
}

/** Checks what Rust heard since the last check, and returns the game as it is now. */
async function heard(app, ...names) {
  await atRest(app);
  assert.deepEqual(app.sent.splice(0), spots(...names));
  const { moves, board } = app.bridge.view.screen;
  return { moves, hand: board.hand?.from ?? null };
}

for (const kind of ['mouse', 'touch', 'pen']) {
  for (const [inputs, from, to] of [
    [TOWER, 'A', 'C'],
    [CROSS, 'd3', 'b3'],
  ]) {
    test(`${kind}: two taps and a drag from ${from} to ${to} are the same move`, async (t) => {
      const { app, hand } = await hold(t, inputs, kind);
      await hand.tap(from, to);
      assert.deepEqual(await heard(app, from, to), { moves: 1, hand: null });
      const tapped = await drawn(app);
      await app.drive(UNDO);
      await hand.drag(from, to);
      assert.deepEqual(await heard(app, from, to), { moves: 1, hand: null });
      assert.deepEqual(await drawn(app), tapped);
    });
  }
}

test('a dragged marble follows the finger', async (t) => {
  const { app, hand } = await hold(t, CROSS);
  await hand.down('d3');
  await app.idle();
  await hand.move('f5');
  await atRest(app);
  const finger = await middleOf(app, 'f5');
  const { x, y, width, height } = await app.page.locator('.is-front.is-dragged').boundingBox();
  assert.ok(Math.hypot(x + width / 2 - finger.x, y + height / 2 - finger.y) < width / 2);
  await hand.cancel();
});

for (const [inputs, from, to] of [
  [TOWER, 'A', 'C'],
  [CROSS, 'd3', 'b3'],
]) {
  test(`a drag from ${from} that is cancelled, dropped off the board or brought back loses nothing`, async (t) => {
    const { app, hand } = await hold(t, inputs);
    const start = await drawn(app);
    const cancelled = async () => {
      await hand.down(from);
      await hand.move(to);
      await hand.cancel();
    };
    for (const gesture of [
      cancelled,
      () => hand.drag(from, to, OFF_BOARD),
      () => hand.drag(from, to, from),
    ]) {
      await gesture();
      assert.deepEqual(await heard(app, from, from), { moves: 0, hand: null });
      assert.deepEqual(await drawn(app), start);
    }
  });
}

test('a drag from a spot that gives nothing does not lift the piece where it ends', async (t) => {
  const { app, hand } = await hold(t, TOWER);
  await hand.drag('B', 'A');
  assert.deepEqual(await heard(app, 'B'), { moves: 0, hand: null });
});

test('a refused drop leaves the disc in hand, and a drag from there carries it on', async (t) => {
  const { app, hand } = await hold(t, [...TOWER, ...spots('A', 'C')]);
  await hand.drag('A', 'C');
  assert.deepEqual(await heard(app, 'A', 'C'), { moves: 1, hand: 'A' });
  assert.deepEqual(await drawn(app), { A: ['3'], C: ['1', '2'] });
  await hand.drag('C', 'B');
  assert.deepEqual(await heard(app, 'B'), { moves: 2, hand: null });
});

test('with a piece in hand, a drag carries it, or takes the other piece that it starts on', async (t) => {
  const { app, hand } = await hold(t, TOWER);
  await hand.tap('A');
  await heard(app, 'A');
  await hand.drag('A', OFF_BOARD);
  assert.deepEqual(await heard(app), { moves: 0, hand: 'A' });
  await hand.drag('A', 'C');
  assert.deepEqual(await heard(app, 'C'), { moves: 1, hand: null });
  await hand.tap('A');
  await hand.drag('C', 'B');
  assert.deepEqual(await heard(app, 'A', 'A', 'C', 'B'), { moves: 2, hand: null });
  assert.deepEqual(await drawn(app), { A: ['3', '2'], B: ['1'] });
});

test('a wobbly tap is a tap, across the edge of its spot too', async (t) => {
  const { app, hand } = await hold(t, [...TOWER, ...spots('A', 'B', 'A', 'C')]);
  const [b, c] = [await middleOf(app, 'B'), await middleOf(app, 'C')];
  const edge = (b.x + c.x) / 2;
  await hand.drag(b, { x: b.x + 17, y: b.y + 30 });
  assert.deepEqual(await heard(app, 'B'), { moves: 2, hand: 'B' });
  await hand.drag({ x: edge + 3, y: c.y }, { x: edge - 14, y: c.y });
  assert.deepEqual(await heard(app, 'C'), { moves: 3, hand: null });
});

test('gestures made while the views lag keep their meaning and their order', async (t) => {
  const { app, hand } = await hold(t, TOWER);
  const catchUp = await app.lag();
  await hand.drag('A', 'C');
  await hand.drag('B', 'A');
  await hand.tap('A', 'B');
  await hand.drag('C', 'B');
  await hand.drag('A', OFF_BOARD);
  await catchUp();
  assert.deepEqual(await heard(app, 'A', 'C', 'B', 'A', 'B', 'C', 'B', 'A', 'A'), { moves: 3, hand: null });
  assert.deepEqual(await drawn(app), { A: ['3'], B: ['2', '1'] });
});

test('two thumbs that overlap both count, but a second finger leaves a drag alone', async (t) => {
  const { app, hand } = await hold(t, TOWER);
  const finger = async (id, spot) => ({ id, ...(await middleOf(app, spot)) });
  const fingers = (type, ...touchPoints) =>
    hand.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await fingers('touchStart', await finger(0, 'A'));
  await fingers('touchStart', await finger(0, 'A'), await finger(1, 'C'));
  await fingers('touchEnd');
  assert.deepEqual(await heard(app, 'A', 'C'), { moves: 1, hand: null });

  await fingers('touchStart', await finger(0, 'A'));
  await fingers('touchMove', await finger(0, 'B'));
  await fingers('touchStart', await finger(0, 'B'), await finger(1, 'C'));
  await fingers('touchEnd');
  assert.deepEqual(await heard(app, 'A', 'B'), { moves: 2, hand: null });
});

test('a drag that outlasts a pause plays nothing', async (t) => {
  const { app, hand } = await hold(t, TOWER, 'mouse');
  await hand.down('A');
  await hand.move('C');
  await app.drive(PAUSE);
  await app.drive({ type: 'resume' });
  await hand.up();
  assert.equal((await heard(app, 'A')).moves, 0);
});

test('turning the phone in mid-drag puts the piece back, wherever the finger then is', async (t) => {
  const { app, hand } = await hold(t, TOWER, 'mouse');
  await hand.down('A');
  await hand.move('B');
  await app.page.setViewportSize({ width: 700, height: 360 });
  await app.page.waitForSelector('.is-dragged', { state: 'detached' });
  await hand.move('C');
  await hand.up();
  assert.deepEqual(await heard(app, 'A', 'A'), { moves: 0, hand: null });
});

test('a screen reader clicks once and moves the cursor with its focus', async (t) => {
  const { app, hand } = await hold(t, TOWER, 'mouse');
  await hand.tap('A');
  await app.page.locator('[data-spot="B"]').evaluate((spot) => spot.click());
  assert.deepEqual(await heard(app, 'A', 'B'), { moves: 1, hand: null });
  await app.page.locator('[data-spot="C"]').focus();
  await app.idle();
  assert.deepEqual(app.sent, [{ type: 'point', spot: 'C' }]);
  assert.equal(await app.page.locator('[data-spot][tabindex="0"]').getAttribute('data-spot'), 'C');
});

test('the other mouse buttons do nothing, and the board has no menu, selection or zoom', async (t) => {
  const { app } = await hold(t, TOWER, 'mouse');
  const { page } = app;
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented)),
  );
  await page.click('[data-spot="A"]', { button: 'right' });
  await heard(app);
  assert.equal(await page.evaluate(() => window.menu), false);
  await page.dblclick('[data-spot="A"]');
  await heard(app, 'A', 'A');
  assert.equal(await page.evaluate(() => String(getSelection())), '');
  assert.equal(await page.locator('.board').evaluate((board) => getComputedStyle(board).touchAction), 'none');
});

test('in the editor a tap fills a hole and another empties it', async (t) => {
  const { app, hand } = await hold(t, [open('editor'), { type: 'editor-clear' }]);
  await hand.tap('d4', 'c4', 'b4', 'c4');
  await heard(app, 'd4', 'c4', 'b4', 'c4');
  assert.deepEqual(Object.keys(await drawn(app)), ['b4', 'd4']);
});

for (const [inputs, from, to] of [
  [practice('hanoi', 1), 'A', 'C'],
  [practice('resta1', 1), 'd3', 'b3'],
]) {
  test(`a right click calls off a drag from ${from}, wherever the button then comes up`, async (t) => {
    const app = await openBoard(t, inputs);
    const [start, { mouse }] = [await drawn(app), app.page];
    const goTo = (spot) => middleOf(app, spot).then(({ x, y }) => mouse.move(x, y, { steps: 3 }));
    for (const end of [to, from]) {
      await goTo(from);
      await mouse.down();
      await goTo(to);
      await app.idle();
      await mouse.down({ button: 'right' });
      await mouse.up({ button: 'right' });
      await goTo(end);
      await mouse.up();
      await atRest(app);
      assert.deepEqual([app.sent.splice(0), await drawn(app)], [spots(from, from), start]);
    }
  });
}

test('on a board that is drawn on, a swipe touches no hole and a wobbly tap touches one', async (t) => {
  const app = await openBoard(t, [open('editor')], SMALL_PHONE);
  const finger = await pointer(app, 'touch');
  await finger.drag('d6', 'd2');
  await finger.drag('b4', 'f4');
  await atRest(app);
  assert.deepEqual(app.sent, []);
  const { x, y } = await middleOf(app, 'd4');
  await finger.drag({ x, y }, { x: x + 4, y: y - 3 });
  await atRest(app);
  assert.deepEqual(app.sent, spots('d4'));
});
