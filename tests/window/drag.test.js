// Dragging with the mouse.
import assert from 'node:assert/strict';
import { GAMES } from '../support/solutions.js';
import { moveTo, PRESS, RELEASE } from '../support/webdriver.js';
import { spot } from '../support/window.js';
import { windowTest } from '../support/window-test.js';

const OFF_THE_BOARD = { x: 2, y: 2 };

function drag(from, to) {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return [moveTo(from), PRESS, moveTo(halfway), moveTo(to), RELEASE];
}

/** Drags every move, with no wait between them. */
async function byDrags(app, moves) {
  const ends = await app.middles(moves.flatMap((move) => move.split('-').map(spot)));
  await app.driver.mouse(moves.flatMap((_, index) => drag(ends[2 * index], ends[2 * index + 1])));
  return app.page();
}

for (const [game, { start, solution }] of Object.entries(GAMES)) {
  windowTest(`${game}: a drag off the board loses nothing, and drags solve a phase`, async (app) => {
    await app.enter(game);
    const [piece] = await app.middles([spot(solution(1)[0].split('-')[0])]);
    await app.driver.mouse(drag(piece, OFF_THE_BOARD));
    const { pieces, fields } = await app.page();
    assert.deepEqual([pieces, fields.moves], [start(1), 0]);
    assert.equal(await app.evaluate(() => getSelection().toString()), '');

    assert.equal((await byDrags(app, solution(1))).fields.stars, 3);
  });
}

windowTest('a disc dragged onto a smaller one stays in hand, for a click to place', async (app) => {
  await app.enter('hanoi');
  const page = await byDrags(app, ['A-C', 'A-C']);
  assert.deepEqual([page.pieces, page.notices], [{ A: '3', B: '', C: '1' }, { 'illegal-move': true }]);
  assert.deepEqual((await app.touch('B')).pieces, { A: '3', B: '2', C: '1' });
});
