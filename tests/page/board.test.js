// What the boards show: the right position after any play, at any size, and stillness after it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE } from '../support/browser.js';
import { HINT, PAUSE, practice, spots, UNDO, variation } from '../support/inputs.js';
import { IS_LONG } from '../support/long.js';
import { seeded } from '../support/seeded.js';
import { GAMES, towerMoves } from '../support/solutions.js';
import { atRest, drawn, middleOf, openBoard, pointer } from './support/board.js';

/** The places that each piece is drawn in or sent through while `act` is answered. */
async function film(app, act) {
  await app.page.evaluate(() => {
    window.filmed = [];
    window.camera = new MutationObserver((changes) => {
      const moved = new Set(changes.map(({ target }) => target));
      for (const node of moved) if (node.matches('.is-front')) window.filmed.push(node.style.transform);
    });
    const { setKeyframes } = (window.unfilmed ??= { setKeyframes: KeyframeEffect.prototype.setKeyframes });
    KeyframeEffect.prototype.setKeyframes = function (frames) {
      if (this.target.matches('.is-front')) window.filmed.push(...frames.map(({ transform }) => transform));
      setKeyframes.call(this, frames);
    };
    window.camera.observe(document.querySelector('.board'), { subtree: true, attributeFilter: ['style'] });
  });
  await act();
  await atRest(app);
  return app.page.evaluate(() => (window.camera.disconnect(), window.filmed));
}

test('moves at 10 a second or faster all count, and the board ends right', async (t) => {
  const discs = IS_LONG ? 8 : 6;
  const app = await openBoard(t, practice('hanoi', discs - 2));
  const pegs = { A: await middleOf(app, 'A'), B: await middleOf(app, 'B'), C: await middleOf(app, 'C') };
  const moves = towerMoves(discs).map((move) => move.split('-'));
  const { session } = await pointer(app, 'mouse');
  // Sent without waiting for the page, as a player's clicks are.
  const click = (peg) =>
    ['mousePressed', 'mouseReleased'].map((type) =>
      session.send('Input.dispatchMouseEvent', { type, ...pegs[peg], button: 'left', clickCount: 1 }),
    );
  const play = (move) => move.flatMap(click);
  const start = performance.now();
  const clicks = [];
  for (const [index, move] of moves.slice(0, -1).entries()) {
    if (IS_LONG) await sleep(start + index * 100 - performance.now());
    clicks.push(...play(move));
  }
  await Promise.all(clicks);
  await atRest(app);
  assert.deepEqual(await drawn(app), { B: ['1'], C: ['8', '7', '6', '5', '4', '3', '2'].slice(8 - discs) });
  await Promise.all(play(moves.at(-1)));
  await atRest(app);
  assert.deepEqual(app.sent, spots(...moves.flat()));
  const { name, moves: counted, stars } = app.bridge.view.screen;
  assert.deepEqual({ name, counted, stars }, { name: 'result', counted: 2 ** discs - 1, stars: 3 });
  assert.equal(await app.page.locator('.board[role="img"] .is-front').count(), discs);
  assert.equal(await app.page.locator('[data-spot]').count(), 0);
});

test('a marble keeps its colour through jumps, and undo brings the captured one back', async (t) => {
  const app = await openBoard(t, practice('resta1', 7));
  const start = await drawn(app);
  assert.ok(new Set(Object.values(start).flat()).size >= 8);
  for (const jump of [spots('d2', 'd4'), spots('b3', 'd3'), spots('d4', 'd2')]) await app.drive(...jump);
  await atRest(app);
  const gone = ['d3', 'c3', 'b3'];
  assert.deepEqual(
    await drawn(app),
    Object.fromEntries(Object.entries(start).filter(([spot]) => !gone.includes(spot))),
  );
  for (let undone = 0; undone < 3; undone++) await app.drive(UNDO);
  await atRest(app);
  assert.deepEqual(await drawn(app), start);
});

for (const [game, phase] of [
  ['hanoi', 3],
  ['resta1', 4],
]) {
  test(`${game}: after any inputs, cutting any motion short, the drawing is the position`, async (t) => {
    const app = await openBoard(t, practice(game, phase));
    const { pick } = seeded(20);
    for (let round = 0; round < 3; round++) {
      for (let step = 0; step < 20; step++) {
        const { places, targets, hint } = app.bridge.view.screen.board;
        const likely = [...targets, ...(hint?.split('-') ?? []), pick(places).spot];
        await app.drive(pick([...spots(...likely, ...likely), HINT, UNDO]));
      }
      const { hand } = app.bridge.view.screen.board;
      if (hand) await app.drive(...spots(hand.from));
      await atRest(app);
      const sizes = Object.entries(await drawn(app)).map(([spot, looks]) => [
        spot,
        looks.map((look) => Number(look) || 1),
      ]);
      const filled = app.bridge.view.screen.board.places.filter(({ pieces }) => pieces.length);
      assert.deepEqual(
        sizes,
        filled.map(({ spot, pieces }) => [spot, pieces.map(({ size }) => size)]),
      );
    }
  });
}

test('a disc travels on lasting nodes, and a view with nothing new touches nothing', async (t) => {
  const app = await openBoard(t, practice('hanoi', 1));
  const discs = await app.page.$$('.board-piece');
  const frames = await film(app, () => app.drive(...spots('A', 'C')));
  assert.ok(new Set(frames).size > 5, 'a move passes through places in between');
  await app.drive(...spots('A'));
  await app.drive({ type: 'arrow', direction: 'right' }, { type: 'arrow', direction: 'right' });
  await atRest(app);
  const shake = await film(app, () => app.drive({ type: 'activate' }));
  assert.ok(new Set(shake).size > 5, 'a refused disc shakes');
  for (const disc of discs) assert.ok(await disc.evaluate((node) => node.isConnected));

  await app.page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, attributes: true, childList: true };
    new MutationObserver(() => window.changes++).observe(document.querySelector('.board'), everything);
  });
  await app.drive({ type: 'point', spot: 'C' });
  assert.equal(await app.page.evaluate(() => window.changes), 0);
});

test('with reduced motion a piece goes straight to its place, and a refusal still shows', async (t) => {
  const app = await openBoard(t, practice('hanoi', 1), { reducedMotion: 'reduce' });
  assert.equal((await film(app, () => app.drive(...spots('A', 'C')))).length, 1);
  assert.deepEqual(await drawn(app), { A: ['3', '2'], C: ['1'] });
  await app.page.locator('.board-refusal').evaluate((cross) => {
    cross.animate = () => (window.crossed = true);
  });
  assert.deepEqual(await film(app, () => app.drive(...spots('B'))), []);
  assert.ok(await app.page.evaluate(() => window.crossed));
});

test('nothing is left moving by a hint, by a piece in hand or by a pause in mid-flight', async (t) => {
  const app = await openBoard(t, practice('resta1', 7));
  const { hint } = (await app.drive(HINT)).screen.board;
  const [from, to] = spots(...hint.split('-'));
  await app.drive(from);
  await atRest(app);
  assert.equal(await app.page.locator('.is-front.is-lit.is-held').count(), 1);
  assert.equal(await app.page.locator('.board .board-arrow.is-hint').count(), 1);
  assert.equal(await app.page.locator('.board .board-ring').count(), 1);
  await app.drive(to);
  await app.drive(PAUSE);
  await atRest(app);
  await app.page.waitForFunction(() => document.getAnimations().length === 0);
  assert.equal(await app.page.locator('.board').count(), 0);
});

test('the focus follows a finger, and the tray that was won goes on to the result', async (t) => {
  const app = await openBoard(t, practice('resta1', 1), PHONE);
  const [first, ...rest] = GAMES.resta1.solution(1).map((jump) => jump.split('-'));
  await (await pointer(app, 'touch')).tap(...first);
  await app.page.waitForSelector(`[data-spot="${first[1]}"][tabindex="0"]:focus`);
  const tray = await app.page.$('.board-backdrop');
  assert.equal((await app.drive(...spots(...rest.flat()))).screen.name, 'result');
  assert.ok(await tray.evaluate((node) => node.isConnected));
});

const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 844],
  [844, 390],
  [1024, 720],
  [3840, 2160],
];

for (const [name, inputs] of Object.entries({
  '3 discs': practice('hanoi', 1),
  '10 discs on 5 pegs': variation('hanoi', { discs: '10', pegs: '5' }),
  'the French board': variation('resta1', { board: 'french', jumps: 'diagonal' }),
})) {
  test(`${name}: the board fits every size, and each spot is as large as a finger where it can be`, async (t) => {
    const app = await openBoard(t, inputs, { ...PHONE, isMobile: false });
    const start = await drawn(app);
    for (const [width, height] of SIZES) {
      await app.page.setViewportSize({ width, height });
      await atRest(app);
      const size = `${width}×${height}`;
      const box = await app.page.locator('.board').boundingBox();
      const frame = await app.page.locator('.board-frame').boundingBox();
      const spare = [box.width - frame.width, box.height - frame.height];
      assert.ok(Math.abs(Math.min(...spare)) < 1, `${size}: it fills its box one way, and leaves ${spare}`);
      const spots = await app.page.$$eval('[data-spot]', (nodes) =>
        nodes.map((node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return {
            side: Math.min(width, height),
            hit: document.elementFromPoint(x + width / 2, y + height / 2) === node,
          };
        }),
      );
      const finger = spots.length > 7 ? Math.min(44, box.width / 7, box.height / 7) : 44;
      for (const { side, hit } of spots)
        assert.ok(hit && side > finger - 0.2, `${size}: ${side} px, hit: ${hit}`);
      assert.deepEqual(await drawn(app), start, size);
    }
  });
}

test('a board or a picture that comes back is not drawn anew', async (t) => {
  const app = await openBoard(t, [...practice('resta1', 7), ...spots('d2', 'd4')]);
  const newDrawings = () =>
    app.page.evaluate(() => {
      window.seen ??= new WeakSet();
      const drawings = [...document.querySelectorAll('.board-backdrop, .board-piece, .picture > *')];
      return drawings.filter((node) => !window.seen.has(node) && window.seen.add(node)).length;
    });
  const tour = async () => {
    let count = 0;
    for (const input of [{ type: 'restart' }, ...practice('hanoi', 2), ...practice('resta1', 7)]) {
      await app.drive(input);
      count += await newDrawings();
    }
    return count;
  };
  assert.ok((await tour()) > 0);
  assert.equal(await tour(), 0);
});
