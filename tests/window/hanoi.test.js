// The hand, undo, hints and restarts in Torre de Hanói.
import assert from 'node:assert/strict';
import { byClicks, byDigits, continueRun, followHints, line } from '../support/player.js';
import { pointsBefore, saveAt } from '../support/saves.js';
import { GAMES, pointsOf, towerMoves } from '../support/solutions.js';
import { windowTest } from '../support/window-test.js';

const { start, solution } = GAMES.hanoi;

windowTest('the disc in hand: rings, refusals, putting back and undo', async (app) => {
  await app.enter('hanoi');
  let page = await app.touch('B');
  assert.deepEqual([page.pieces, page.notices], [start(1), { 'empty-spot': true }]);

  page = await app.touch('A');
  assert.deepEqual([page.pieces.A, page.targets, page.notices], ['3 2', ['B', 'C'], {}]);
  page = await app.touch('A');
  assert.deepEqual([page.pieces, page.targets, page.fields.moves], [start(1), [], 0]);

  page = await app.touch('A', 'C', 'A', 'C');
  assert.deepEqual(page.notices, { 'illegal-move': true });
  assert.deepEqual([page.pieces, page.targets, page.fields.moves], [{ A: '3', B: '', C: '1' }, ['B'], 1]);

  page = await app.act('undo');
  assert.deepEqual(
    [page.pieces, page.fields.moves],
    [{ A: '3 2', B: '', C: '1' }, 1],
    'only the hand is undone',
  );
  page = await app.act('undo');
  assert.deepEqual([page.pieces, page.fields.moves], [start(1), 0]);
  assert.ok(!page.actions.includes('undo'));

  assert.equal((await byClicks(app, solution(1))).fields.stars, 3, 'undone moves cost no star');
});

windowTest('a tower on the middle peg does not end the phase, and detours cost stars', async (app) => {
  await app.enter('hanoi');
  const page = await byDigits(app, towerMoves(3, 'A', 'B', 'C'));
  assert.deepEqual([page.pieces.B, page.notices], ['3 2 1', { 'wrong-peg': true }]);
  const { fields } = await byDigits(app, towerMoves(3, 'B', 'C', 'A'));
  assert.deepEqual([fields.stars, fields.points], [1, pointsOf('hanoi', 1, 1, fields.ms)]);

  await app.act('next');
  assert.equal((await byDigits(app, [...line('A-B B-A'), ...solution(2)])).fields.stars, 2);
});

windowTest('a hint empties the hand, stays lit until a move, and caps only its own phase', async (app) => {
  assert.equal((await app.enter('hanoi')).fields['stars-in-reach'], 3);
  await app.touch('A');
  let page = await app.act('hint');
  assert.deepEqual([page.pieces, page.hint], [start(1), { from: 'A', to: 'C' }]);
  assert.equal(page.fields['stars-in-reach'], 2);
  assert.deepEqual((await app.touch('A')).hint, { from: 'A', to: 'C' });
  assert.deepEqual((await app.touch('B')).hint, {});

  assert.deepEqual((await app.act('hint')).hint, { from: 'B', to: 'C' });
  assert.deepEqual((await app.act('undo')).hint, {});
  page = await app.act('pause', 'restart');
  assert.equal(page.fields['stars-in-reach'], 2);
  page = await followHints(app);
  assert.deepEqual([page.moves, page.fields.stars], [solution(1), 2]);

  await app.act('next');
  assert.equal((await byDigits(app, solution(2))).fields.stars, 3);
});

windowTest(
  'a restart keeps the points, and asks first past 20 moves',
  { save: saveAt({ hanoi: 3 }) },
  async (app) => {
    const isAtStart = ({ pieces, fields }) =>
      assert.deepEqual([pieces, fields.moves, fields.points], [start(3), 0, pointsBefore('hanoi', 3)]);
    await continueRun(app, 'hanoi');
    await byDigits(app, solution(3).slice(0, 20));
    isAtStart(await app.act('pause', 'restart'));

    await byDigits(app, solution(3).slice(0, 21));
    assert.equal((await app.act('pause', 'restart', 'cancel', 'resume')).fields.moves, 21);
    isAtStart(await app.act('pause', 'restart', 'confirm'));
  },
);

windowTest('phase 1 starts anew, and COMEÇAR DO ZERO asks before it discards', async (app) => {
  await app.enter('hanoi');
  await byDigits(app, ['A-C']);
  await app.act('pause', 'home');
  assert.deepEqual((await app.enter('hanoi')).pieces, start(1));

  const { points } = (await byDigits(app, solution(1))).fields;
  await app.act('home');
  assert.deepEqual((await app.enter('hanoi')).fields, { phase: 2, points });
  assert.deepEqual((await app.act('new-run', 'cancel')).fields, { phase: 2, points });
  const { fields, pieces } = await app.act('new-run', 'confirm');
  assert.deepEqual([fields.phase, fields.points, pieces], [1, 0, start(1)]);
});
