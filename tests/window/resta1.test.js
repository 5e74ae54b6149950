// The hand, the dead end and hints in Resta 1.
import assert from 'node:assert/strict';
import { byClicks, followHints, line } from '../support/player.js';
import { GAMES, pointsOf } from '../support/solutions.js';
import { windowTest } from '../support/window-test.js';

const { start, solution } = GAMES.resta1;
const DEAD_END = line('d3-f3 d4-d6');

windowTest('the marble in hand: rings, refusals, swapping and putting down', async (app) => {
  assert.equal((await app.enter('resta1')).fields.pieces, 6);
  let page = await app.touch('d5');
  assert.deepEqual([page.pieces, page.notices], [start(1), { 'no-jump': true }]);

  page = await app.touch('d3');
  assert.deepEqual([page.pieces.d3, page.targets], ['', ['d1', 'b3', 'f3']]);
  page = await app.touch('a5');
  assert.deepEqual([page.pieces.d3, page.targets.length, page.notices], ['', 3, { 'illegal-move': true }]);
  page = await app.touch('d4');
  assert.deepEqual([page.pieces, page.targets], [{ ...start(1), d4: '' }, ['d6']]);
  page = await app.touch('d4');
  assert.deepEqual([page.pieces, page.targets, page.fields.moves], [start(1), [], 0]);

  page = await app.touch('d3', 'b3');
  assert.deepEqual(page.pieces, { ...start(1), d3: '', c3: '', b3: '1' });
  assert.deepEqual([page.fields.moves, page.fields.pieces], [1, 5]);
  assert.deepEqual((await app.act('undo')).pieces, start(1));
});

windowTest('NÃO TEM MAIS PULO leaves the board, the keys and the clock working', async (app) => {
  await app.enter('resta1');
  const stuck = await byClicks(app, DEAD_END);
  assert.ok(stuck.notices.stuck);
  assert.match(stuck.text, /NÃO TEM MAIS PULO/);
  assert.equal(Object.keys(stuck.pieces).length, 33);
  const { clock } = (
    await app.until('the clock to run', (page) => page.fields.clock > stuck.fields.clock + 500)
  ).fields;

  const undone = await app.press('z');
  assert.deepEqual([undone.notices, undone.fields.moves], [{}, 1]);
  assert.ok(undone.fields.clock >= clock, 'undo gives back no time');

  await byClicks(app, DEAD_END.slice(1));
  const restarted = await app.act('restart');
  assert.deepEqual([restarted.pieces, restarted.notices, restarted.fields.moves], [start(1), {}, 0]);
  assert.equal((await byClicks(app, solution(1))).fields.stars, 3);
});

windowTest('a lost position says how far to undo, which is a hint too', async (app) => {
  await app.enter('resta1');
  await byClicks(app, DEAD_END);
  const page = await app.act('hint');
  assert.deepEqual([page.notices, page.hint], [{ 'hint-undo': 1, stuck: true }, {}]);
  assert.equal(page.fields['stars-in-reach'], 2);
  await app.act('undo');
  const { fields } = await followHints(app);
  assert.deepEqual([fields.stars, fields.points], [2, pointsOf('resta1', 1, 2, fields.ms)]);
});

windowTest('a last marble away from the centre wins two stars', async (app) => {
  await app.enter('resta1');
  const { fields } = await byClicks(app, line('d3-f3 d5-d3 c3-e3 f3-d3 d3-d1'));
  assert.deepEqual([fields.stars, fields.points], [2, pointsOf('resta1', 1, 2, fields.ms)]);
});
