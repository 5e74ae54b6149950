// Practice, variations, the demonstration and the review. Each is played across a restart.
import assert from 'node:assert/strict';
import {
  byArrows,
  byClicks,
  byDigits,
  choose,
  followHints,
  isResult,
  line,
  practise,
} from '../support/player.js';
import { readSave, saveAt, untilSaved } from '../support/saves.js';
import { GAMES } from '../support/solutions.js';
import { action } from '../support/window.js';
import { windowTest } from '../support/window-test.js';

const { hanoi } = GAMES;
const of = (game, name) => `${action(name)}[data-of="${game}"]`;

/** Kills the app once `moves` are saved, and checks that free play comes back to the same board. */
async function restartAndContinue(app, game, moves) {
  const { pieces } = await app.page();
  await untilSaved(app.folder, moves);
  await app.killAndStart();
  await app.act('free-play');
  const page = await app.click(of(game, 'continue-free'));
  assert.deepEqual([page.pieces, page.fields.moves], [pieces, moves.length]);
}

async function pick(app, game, choices) {
  let page;
  for (const [key, value] of Object.entries(choices)) page = await choose(app, `${game}-${key}`, value);
  return page;
}

const save = saveAt({ hanoi: 2 });

windowTest('practice touches neither the run nor the ranking', { save }, async (app) => {
  assert.deepEqual((await practise(app, 'hanoi', 6)).pieces, hanoi.start(6));
  const moves = hanoi.solution(6);
  await byDigits(app, moves.slice(0, 5));
  await restartAndContinue(app, 'hanoi', moves.slice(0, 5));
  const { fields } = await byDigits(app, moves.slice(5));
  assert.deepEqual([fields.stars, fields.points], [3, undefined]);
  const { runs, ranking } = readSave(app.folder);
  assert.deepEqual([runs, ranking.pending, ranking.outbox], [save.runs, [], []]);
});

windowTest('four discs on five pegs, by digits and arrows', async (app) => {
  await app.act('free-play');
  await pick(app, 'hanoi', { discs: 4, pegs: 5 });
  const { pieces, fields } = await app.click(of('hanoi', 'play-variation'));
  assert.deepEqual([pieces, fields.par], [{ A: '4 3 2 1', B: '', C: '', D: '', E: '' }, 7]);
  const opening = line('A-B A-C A-D A-E');
  await byDigits(app, opening);
  await restartAndContinue(app, 'hanoi', opening);
  assert.equal((await byArrows(app, line('D-E C-E B-E'))).fields.stars, 3);
});

windowTest(
  'the French board refuses its centre, offers three starts, and its hints finish one',
  async (app) => {
    await app.act('free-play');
    const page = await pick(app, 'resta1', { board: 'french', vacancy: 'd4' });
    assert.ok(page.notices['no-solution']);
    await assert.rejects(app.find(of('resta1', 'play-variation')), /not on offer/);
    const offers = (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.value);
    assert.deepEqual(await app.evaluate(offers, action('pick-instead')), ['c1', 'd2', 'd3']);

    await app.click(`${action('pick-instead')}[data-value="d2"]`);
    const { pieces, fields } = await app.click(of('resta1', 'play-variation'));
    assert.deepEqual([Object.keys(pieces).length, pieces.d2, fields.pieces], [37, '', 36]);
    await restartAndContinue(app, 'resta1', (await followHints(app, 3)).moves);
    assert.equal((await followHints(app)).moves.length, 32);
  },
);

windowTest('diagonal jumps count where they are chosen', async (app) => {
  await app.act('free-play');
  await pick(app, 'resta1', { board: 'french', jumps: 'diagonal', vacancy: 'd4' });
  await app.click(of('resta1', 'play-variation'));
  const { pieces } = await byClicks(app, ['b2-d4']);
  assert.deepEqual([pieces.b2, pieces.c3, pieces.d4], ['', '', '1']);
  await restartAndContinue(app, 'resta1', ['b2-d4']);
  assert.deepEqual((await app.touch('e5')).targets, ['c3']);
});

windowTest(
  'the demonstration takes over any position, pauses, steps, speeds up and finishes',
  async (app) => {
    await practise(app, 'hanoi', 3);
    await byDigits(app, ['A-B']);
    const paused = (await app.act('demo-play', 'demo-pause')).fields;
    const later = await app.until('time to pass', ({ fields }) => fields.clock > paused.clock + 1200);
    assert.equal(later.fields.moves, paused.moves);
    assert.equal((await app.act('demo-step')).fields.moves, paused.moves + 1);

    // One wrong move of the smallest disc costs one more.
    const shortest = ['A-B', 'B-C', ...hanoi.solution(3).slice(1)];
    await restartAndContinue(app, 'hanoi', shortest.slice(0, paused.moves + 1));
    await app.act('demo-play', 'demo-pause', 'demo-speed', 'demo-speed', 'demo-speed', 'demo-play');
    await app.until('the result', isResult);
    assert.equal(readSave(app.folder).solved.attempt.moves, shortest.join(' '));
  },
);

windowTest('REVER marks the mistakes, in an undone line too, and tries again from one', async (app) => {
  await app.enter('resta1');
  await byClicks(app, line('d3-f3 d4-d6'));
  await app.press('z', 'z');
  const { points } = (await byClicks(app, GAMES.resta1.solution(1))).fields;
  let page = await app.act('review');
  assert.deepEqual([page.fields.step, page.fields.mistakes, page.notices], [0, 1, {}]);
  assert.equal((await app.press('ArrowRight', 'ArrowRight')).fields.step, 2);

  await app.killAndStart();
  page = await app.act('free-play', 'review', 'next-mistake');
  assert.deepEqual([page.fields.step, page.notices], [1, { mistake: true }]);
  assert.equal((await app.act('retry')).fields.moves, 1);
  await restartAndContinue(app, 'resta1', ['d3-f3']);
  assert.equal((await byClicks(app, line('d5-d3 c3-e3 f3-d3 d2-d4'))).fields.stars, 3);
  await app.act('home');
  assert.deepEqual((await app.enter('resta1')).fields, { phase: 2, points });
});
