// `kill -9` and quitting, and what the next start finds.
import assert from 'node:assert/strict';
import { byClicks, byDigits, continueRun, giveNickname, topFive } from '../support/player.js';
import { pointsBefore, readSave, saveAt, untilSaved } from '../support/saves.js';
import { GAMES, pointsOf } from '../support/solutions.js';
import { windowTest } from '../support/window-test.js';

const { hanoi, resta1 } = GAMES;

windowTest(
  'after a kill in mid-phase, CONTINUAR has the position, the time, the undo history and the hint mark',
  async (app) => {
    await app.enter('hanoi');
    const { points } = (await byDigits(app, hanoi.solution(1))).fields;
    await app.act('next', 'hint');
    await app.until('a second of play', ({ fields }) => fields.clock >= 1000);
    const moves = hanoi.solution(2).slice(0, 6);
    const before = await byDigits(app, moves);
    await untilSaved(app.folder, moves);

    await app.killAndStart();
    assert.deepEqual((await app.enter('hanoi')).fields, { phase: 2, points });
    const after = await app.act('continue');
    assert.deepEqual([after.pieces, after.fields.moves, after.fields.points], [before.pieces, 6, points]);
    assert.ok(after.fields.clock >= 1000);
    assert.deepEqual((await app.press(...'zzzzzz')).pieces, hanoi.start(2));
    assert.equal((await byDigits(app, hanoi.solution(2))).fields.stars, 2);
  },
);

windowTest('a kill on a result scores the phase once', async (app) => {
  await app.enter('resta1');
  const { ms } = (await byClicks(app, resta1.solution(1))).fields;
  for (let kills = 0; kills < 2; kills++) {
    await app.killAndStart();
    const { fields, pieces } = await continueRun(app, 'resta1');
    assert.deepEqual(
      [fields.phase, fields.points, pieces],
      [2, pointsOf('resta1', 1, 3, ms), resta1.start(2)],
    );
  }
});

windowTest(
  'a kill on the last result or at the nickname asks again, and the run is ranked once',
  { save: saveAt({ hanoi: 6 }) },
  async (app) => {
    await continueRun(app, 'hanoi');
    const { points } = (await byDigits(app, hanoi.solution(6))).fields;
    await app.killAndStart();
    assert.equal((await app.type('[data-field="name"]', 'An')).fields.points, points);
    await app.killAndStart();
    await giveNickname(app, 'Ana');

    await app.killAndStart();
    await app.act('ranking');
    assert.deepEqual(await topFive(app, 'hanoi', 'device'), [{ name: 'Ana', points }]);
    assert.equal(readSave(app.folder).ranking.outbox.length, 1);
  },
);

windowTest(
  'both runs live side by side, and closing the window loses no move',
  { save: saveAt({ hanoi: 3, resta1: 4 }) },
  async (app) => {
    await continueRun(app, 'hanoi');
    const tower = await byDigits(app, hanoi.solution(3).slice(0, 9));
    await app.act('pause', 'home');
    await continueRun(app, 'resta1');
    const figure = await byClicks(app, resta1.solution(4).slice(0, 3));

    await app.quitAndStart();
    for (const [game, phase, left] of [
      ['hanoi', 3, tower],
      ['resta1', 4, figure],
    ]) {
      const { pieces, fields } = await continueRun(app, game);
      assert.deepEqual([pieces, fields.moves], [left.pieces, left.fields.moves]);
      assert.deepEqual([fields.phase, fields.points], [phase, pointsBefore(game, phase)]);
      await app.act('pause', 'home');
    }
  },
);
