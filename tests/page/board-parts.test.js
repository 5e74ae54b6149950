// What a board draws besides a position: the groove, the goal, names and marks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_PHONE } from '../support/browser.js';
import { enter, HOME, open, playPhases, practice, solve, spots, touches, UNDO } from '../support/inputs.js';
import { GAMES } from '../support/solutions.js';
import { atRest, drawn, middleOf, openBoard } from './support/board.js';

const STILL = { reducedMotion: 'reduce' };

const boxes = ({ page }, selector) =>
  page.$$eval(selector, (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const holds = (box, { x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom;

const glassesInGroove = ({ page }) =>
  page.$$eval('.board-captured.is-front', (nodes) =>
    nodes.map((node) => node.querySelector('[fill^="url"]').getAttribute('fill')),
  );

/** Draws a position on a board of its own, in the place of the screen's. */
async function drawAlone(app, board, extras) {
  await app.page.evaluate(
    async ([board, extras]) => {
      // A second copy of the module shares no stage with the screen's board.
      const { createBoard } = await import('/js/boards/board.js?alone');
      window.alone ??= createBoard(board.game, { send() {}, label: '', describe: () => '' });
      const box = document.querySelector('.board-box');
      box.replaceChildren();
      window.alone.moveTo(box);
      window.alone.draw(board, null, undefined, extras);
    },
    [board, extras],
  );
  await atRest(app);
}

for (const [tray, options] of Object.entries({ square: SMALL_PHONE, round: {} })) {
  test(`captured marbles lie apart in the groove of the ${tray} tray, and come back by undo`, async (t) => {
    const app = await openBoard(t, practice('resta1', 7), options);
    const start = await drawn(app);
    const jumps = GAMES.resta1.solution(7).slice(0, 30);
    await app.drive(...spots(...jumps[0].split('-')));
    await atRest(app);
    assert.equal((await glassesInGroove(app)).length, 1);
    for (const jump of jumps.slice(1)) await app.drive(...spots(...jump.split('-')));
    await atRest(app);
    assert.deepEqual(
      [...(await glassesInGroove(app)), ...Object.values(await drawn(app)).flat()].sort(),
      Object.values(start).flat().sort(),
    );
    const [[frame], holes] = [await boxes(app, '.board-frame'), await boxes(app, '[data-spot]')];
    const marbles = await boxes(app, '.board-captured.is-front');
    for (const [index, marble] of marbles.entries()) {
      const at = middle(marble);
      assert.ok(holds(frame, at) && !holes.some((hole) => holds(hole, at)));
      for (const other of marbles.slice(index + 1).map(middle))
        assert.ok(Math.hypot(other.x - at.x, other.y - at.y) > marble.width * 0.6);
    }
    await app.drive(...jumps.map(() => UNDO));
    await atRest(app);
    assert.deepEqual([await drawn(app), await glassesInGroove(app)], [start, []]);
  });
}

test('the groove holds a marble for each jump, made out of sight or before a pause', async (t) => {
  const app = await openBoard(t, [...practice('resta1', 7), ...spots('d2', 'd4', 'b3', 'd3')], STILL);
  const glasses = await glassesInGroove(app);
  assert.equal(glasses.length, 2);
  for (const type of ['pause', 'resume']) await app.drive({ type });
  assert.deepEqual(await glassesInGroove(app), glasses);
  await app.drive(UNDO);
  await atRest(app);
  assert.deepEqual([(await glassesInGroove(app)).length, Object.keys(await drawn(app)).length], [1, 31]);
  await app.drive({ type: 'restart' });
  assert.deepEqual(await glassesInGroove(app), []);
});

test('on a phone the holes are a finger wide with a margin round them, and three discs fill most of its height', async (t) => {
  const app = await openBoard(t, practice('resta1', 7), { ...STILL, viewport: { width: 360, height: 640 } });
  const [[box], holes] = [await boxes(app, '.board'), await boxes(app, '[data-spot]')];
  assert.ok(holes[0].width >= 44 && Math.min(...holes.map(({ left }) => left)) - box.left > 12);
  await app.page.setViewportSize(SMALL_PHONE.viewport);
  await app.drive(...practice('hanoi', 1));
  await atRest(app);
  const [[room], [frame]] = [await boxes(app, '.board'), await boxes(app, '.board-frame')];
  const discs = await boxes(app, '.board-piece.is-front');
  const tower = Math.max(...discs.map(({ bottom }) => bottom)) - Math.min(...discs.map(({ top }) => top));
  assert.ok(frame.height > room.height * 0.9 && tower > room.height * 0.4, `${tower} of ${room.height}`);
});

test('towers of one and two discs are wide, and stay inside the board in hand too', async (t) => {
  const app = await openBoard(t, practice('hanoi', 1), { ...SMALL_PHONE, ...STILL });
  const { board } = app.bridge.view.screen;
  const [first, ...others] = board.places;
  for (const discs of [1, 2]) {
    const pieces = first.pieces.slice(-discs);
    const places = [{ ...first, pieces: pieces.slice(0, -1) }, ...others];
    await drawAlone(app, { ...board, places, hand: { from: 'A', piece: pieces.at(-1) } });
    const [[frame], [peg]] = [await boxes(app, '.board-frame'), await boxes(app, '[data-spot]')];
    const drawings = await boxes(app, '.board-piece.is-front');
    assert.equal(drawings.length, discs);
    for (const disc of drawings) assert.ok(disc.width > peg.width * 0.7 && holds(frame, middle(disc)));
  }
});

test('every hole that the view marks as a goal wears the star, and no other', async (t) => {
  const app = await openBoard(t, practice('resta1', 1), STILL);
  const { board } = app.bridge.view.screen;
  const goals = ['d1', 'a4', 'g5'];
  await drawAlone(app, {
    ...board,
    places: board.places.map((place) => ({ ...place, goal: goals.includes(place.spot) })),
  });
  const stars = (await boxes(app, '.board .board-goal')).map(middle);
  const holes = await boxes(app, goals.map((spot) => `[data-spot=${spot}]`).join());
  assert.deepEqual(
    stars.map((star) => holes.findIndex((hole) => holds(hole, star))),
    [0, 1, 2],
  );
});

test('letters and numbers line up with their holes, stay on the screen and move nothing', async (t) => {
  const app = await openBoard(t, practice('resta1', 1), { ...SMALL_PHONE, ...STILL });
  const { board } = app.bridge.view.screen;
  await drawAlone(app, board, {});
  const holes = await boxes(app, '[data-spot]');
  assert.equal(await app.page.locator('.board-coordinate').count(), 0);
  await drawAlone(app, board, { coordinates: true });
  assert.deepEqual(await boxes(app, '[data-spot]'), holes);
  const names = await app.page.locator('.board-coordinate').allTextContents();
  assert.equal([...names].sort().join(''), '1234567abcdefg');
  for (const [index, label] of (await boxes(app, '.board-coordinate')).entries()) {
    const [spot, axis] = /\d/.test(names[index]) ? [`d${names[index]}`, 'y'] : [`${names[index]}4`, 'x'];
    assert.ok(Math.abs(middle(label)[axis] - (await middleOf(app, spot))[axis]) < 2 && label.left >= 0, spot);
  }
});

test('an outline holds just its holes, and a ring and a hand lie on theirs', async (t) => {
  const app = await openBoard(t, practice('resta1', 7), STILL);
  const { board } = app.bridge.view.screen;
  const spots = ['c1', 'd1', 'e1', 'c2', 'c3'];
  const marks = [
    { kind: 'outline', spots },
    { kind: 'piece', spot: 'd2' },
    { kind: 'hand', spots: ['f4', 'd4'] },
  ];
  await drawAlone(app, board, { marks });
  const inside = await app.page.evaluate(() => {
    const shape = document.querySelector('[data-mark=outline] path');
    return [...document.querySelectorAll('[data-spot]')].flatMap((hole) => {
      const { x, y, width, height } = hole.getBoundingClientRect();
      const point = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(
        shape.getScreenCTM().inverse(),
      );
      return shape.isPointInFill(point) ? [hole.dataset.spot] : [];
    });
  });
  assert.deepEqual(inside, spots);
  assert.ok(
    holds((await boxes(app, '[data-spot=d2]'))[0], middle((await boxes(app, '[data-mark=piece]'))[0])),
  );
  const [hand] = await boxes(app, '[data-hand]');
  assert.ok(holds((await boxes(app, '[data-spot=f4]'))[0], { x: hand.x + hand.width * 0.4, y: hand.y }));
  await drawAlone(app, board, {});
  assert.equal(await app.page.locator('[data-mark], .board-hand').count(), 0);
});

test('a block frames its discs alone', async (t) => {
  const app = await openBoard(t, practice('hanoi', 2), STILL);
  await drawAlone(app, app.bridge.view.screen.board, {
    marks: [{ kind: 'block', spot: 'A', level: 1, count: 3 }],
  });
  const [block] = await boxes(app, '[data-mark=block]');
  const numbers = await boxes(app, '.board-piece.is-front text');
  assert.deepEqual(
    numbers.map((number) => holds(block, middle(number))),
    [false, true, true, true],
  );
});

test("a first phase's hand waits 4 s, favours no move and costs nothing", async (t) => {
  const app = await openBoard(t, [], STILL);
  async function tipAfter(...inputs) {
    const began = performance.now();
    await app.drive(...inputs);
    await app.page.waitForSelector('[data-hand]');
    assert.ok(performance.now() - began >= 3990);
    const [hand] = await boxes(app, '[data-hand]');
    const { hint, fields } = await app.read();
    assert.deepEqual([hint, fields['stars-in-reach'], fields.moves], [{}, 3, 0]);
    return { x: hand.x + hand.width * 0.4, y: hand.y };
  }
  const tip = await tipAfter(enter('hanoi'), ...spots('A'));
  const [, second, last] = await boxes(app, '[data-spot]');
  assert.ok(Math.abs(tip.x - second.right) < 2, 'it rests between the two rings');
  assert.ok(holds(last, middle((await boxes(app, '[data-mark=tower]'))[0])));

  const sample = await tipAfter(HOME, enter('resta1'));
  assert.ok(holds((await boxes(app, '[data-spot=c7][data-pieces=""]'))[0], sample));
  await app.page.mouse.click(sample.x, sample.y);
  assert.deepEqual((await app.read()).notices, {}, 'copying the hand is no mistake');

  await app.drive(...playPhases('resta1', 1), HOME, ...practice('hanoi', 2));
  assert.equal(await app.page.locator('[data-hand], [data-mark]').count(), 0);
});

/** Runs in the page: WCAG's contrast of each marble's colour, with the field and with its rim in the groove. */
function marbleContrasts() {
  const luminance = (colour) =>
    colour
      .match(/\d+/g)
      .map((byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, channel, index) => sum + channel * [0.2126, 0.7152, 0.0722][index], 0.05);
  const paints = (selector, paint) => [
    ...new Set([...document.querySelectorAll(selector)].map((each) => getComputedStyle(each)[paint])),
  ];
  const against =
    ([wood]) =>
    (colour) =>
      Math.exp(Math.abs(Math.log(luminance(colour) / luminance(wood))));
  return [
    ...paints('.board-glaze', 'fill').map(against(paints('.board-field [fill-rule]', 'fill'))),
    ...paints('.board-captured .board-glaze', 'stroke').map(against(paints('.board-groove', 'stroke'))),
  ];
}

test('"Fácil de ver" has larger text, one colour of marble at 3:1, and a clock in ranked runs alone', async (t) => {
  const app = await openBoard(t, [...practice('resta1', 7), ...spots('d2', 'd4')], STILL);
  const textSize = () => app.page.$eval('.message', (box) => parseFloat(getComputedStyle(box).fontSize));
  const usual = await textSize();
  await app.drive(HOME, open('settings'), { type: 'set-easy-to-see', on: true });
  for (const theme of ['light', 'dark']) {
    await app.drive(HOME, open('settings'), { type: 'set-theme', theme }, HOME, ...practice('resta1', 1));
    await app.drive(...touches(GAMES.resta1.solution(1).slice(0, 1)));
    const contrasts = await app.evaluate(marbleContrasts);
    assert.ok(contrasts.length === 2 && Math.min(...contrasts) >= 3, `${theme}: ${contrasts}`);
    await app.drive(UNDO);
  }
  assert.ok((await textSize()) >= usual * 1.15);
  for (const inputs of [[], solve('resta1', 1), [HOME, open('free-play')]]) {
    await app.drive(...inputs);
    assert.doesNotMatch((await app.read()).text, /\d:\d\d/);
  }
  await app.drive(HOME, enter('hanoi'));
  assert.match((await app.read()).text, /\d:\d\d/);
});
