// The engine as WebAssembly beside the native one: every view and every search must be the same.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { HINT, HOME, open, spot, touches } from '../support/inputs.js';
import { IS_LONG } from '../support/long.js';
import { ROOT } from '../support/paths.js';
import { line } from '../support/player.js';
import { ENGLISH, GAMES, pointsOf } from '../support/solutions.js';
import { Recording, replayNatively, withoutIds } from './support/engines.js';

/** The engine's own tests take every case natively. */
const sample = (all) => all.filter((_, index) => IS_LONG || index % 11 === 0);

function casesOf(file) {
  const lines = readFileSync(join(ROOT, 'tests/cases', file), 'utf8').trim();
  return sample(lines.split('\n')).map((text) => JSON.parse(text));
}

function assertSameNatively(...recordings) {
  const calls = recordings.flatMap(({ calls }) => calls);
  const native = replayNatively(calls).map(withoutIds);
  const inBrowser = recordings.flatMap(({ answers }) => answers).map(withoutIds);
  assert.equal(native.length, inBrowser.length);
  const answered = calls.filter(({ start }) => !start);
  const at = native.findIndex((answer, index) => answer !== inBrowser[index]);
  if (at >= 0)
    assert.deepEqual(JSON.parse(inBrowser[at]), JSON.parse(native[at]), JSON.stringify(answered[at]));
}

test('the dailies of two years, and the puzzles that their codes open', () => {
  const recordings = sample([...Array(730).keys()]).map((day) => {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const game = new Recording({ date });
    const { today, puzzles } = game.input(open('daily'));
    assert.equal(today, date);
    const { code, board } = puzzles[day % 2];
    const opened = game.input(HOME, open('free-play'), { type: 'play-code', text: code });
    const sizes = ({ places }) => places.map(({ pieces }) => pieces.map(({ size }) => size));
    assert.deepEqual(sizes(opened.board), sizes(board), code);
    return game;
  });
  assertSameNatively(...recordings);
});

for (const [name, { phases, solution }] of Object.entries(GAMES)) {
  test(`the scores of a run of ${name}`, () => {
    const game = new Recording();
    game.input({ type: 'enter', game: name });
    let points = 0;
    for (let phase = 1; phase <= phases; phase++) {
      game.wait(phase * 4321);
      const result = game.input(...touches(solution(phase)));
      points += pointsOf(name, phase, 3, phase * 4321);
      assert.equal(result.run.points, points);
      game.input({ type: 'next' });
    }
    assertSameNatively(game);
  });

  test(`the reference hints of ${name}`, () => {
    const recordings = casesOf(`${name}-hints.jsonl`).map(({ phase, moves, good, verdict, undos }) => {
      const game = new Recording();
      game.input(open('free-play'), { type: 'practise', game: name, phase });
      const { board } = game.input(...touches(line(moves)), HINT);
      if (verdict === 'lost') assert.deepEqual(game.view.notice, { code: 'hint-undo', value: undos }, moves);
      else assert.ok(line(good).includes(board.hint), moves);
      return game;
    });
    assertSameNatively(...recordings);
  });
}

test('the reference figures', () => {
  const notices = { centre: undefined, elsewhere: 'hint-elsewhere', lost: 'hint-impossible' };
  const recordings = casesOf('resta1-figures.jsonl').map(({ holes, verdict, good }) => {
    const game = new Recording({ searches: false });
    game.input(open('free-play'), open('editor'), { type: 'editor-clear' });
    game.input(...ENGLISH.filter((_, index) => holes[index] === 'x').map(spot), { type: 'start' });
    game.searches = true;
    const { board } = game.input(HINT);
    if (verdict !== 'lost') assert.ok(line(good).includes(board.hint), holes);
    assert.equal(game.view.notice?.code, notices[verdict], holes);
    return game;
  });
  assertSameNatively(...recordings);
});
