// Whole runs, from the home screen to the TOP 5.
import assert from 'node:assert/strict';
import {
  ARROWS,
  byArrows,
  byClicks,
  byDigits,
  continueRun,
  digitsOf,
  giveNickname,
  LETTERS,
  topFive,
} from '../support/player.js';
import { pointsBefore, saveAt } from '../support/saves.js';
import { bonusOf, GAMES, pointsOf } from '../support/solutions.js';
import { keyActions } from '../support/webdriver.js';
import { windowTest } from '../support/window-test.js';

/** Plays every phase with `play`, leaves each result with `onward`, and returns the run's points. */
async function playRun(app, game, play, onward) {
  let points = 0;
  let board = await app.enter(game);
  for (let phase = 1; phase <= GAMES[game].phases; phase++) {
    assert.deepEqual(board.pieces, GAMES[game].start(phase));
    assert.deepEqual([board.fields.phase, board.fields.moves, board.fields.points], [phase, 0, points]);
    const { fields } = await play(GAMES[game].solution(phase), phase);
    points += pointsOf(game, phase, 3, fields.ms);
    assert.deepEqual(
      [fields.stars, fields.bonus, fields.points],
      [3, bonusOf(game, phase, fields.ms), points],
    );
    board = await onward();
  }
  assert.equal(board.fields.points, points);
  return points;
}

windowTest('a whole run of Torre de Hanói, by keys alone once it is entered', async (app) => {
  const play = (moves, phase) =>
    phase <= 2 ? byArrows(app, moves, [ARROWS, LETTERS][phase - 1]) : byDigits(app, moves);
  const points = await playRun(app, 'hanoi', play, () => app.press('Enter'));

  // The nickname has the letters and digits that play the game.
  await app.press(...'  Zaph   123 ', 'Enter');
  assert.deepEqual(await topFive(app, 'hanoi', 'device'), [{ name: 'Zaph 123', points }]);

  await app.quitAndStart();
  const { fields } = await app.enter('hanoi');
  assert.deepEqual([fields.phase, fields.points], [1, 0], 'a finished run is cleared');
  await app.act('pause', 'home', 'ranking');
  assert.deepEqual(await topFive(app, 'hanoi', 'device'), [{ name: 'Zaph 123', points }]);
});

windowTest('a whole run of Resta 1, by clicks', async (app) => {
  const points = await playRun(
    app,
    'resta1',
    (moves) => byClicks(app, moves),
    () => app.act('next'),
  );

  assert.ok((await giveNickname(app, '  ')).notices['name-empty']);
  assert.ok((await giveNickname(app, 'Seventeen letters')).notices['name-too-long']);
  await giveNickname(app, '<b>João</b>');
  assert.deepEqual(await topFive(app, 'resta1', 'device'), [{ name: '<b>João</b>', points }]);
  assert.deepEqual(await topFive(app, 'hanoi', 'device'), []);
});

windowTest('255 moves at 10 a second all count', { save: saveAt({ hanoi: 6 }) }, async (app) => {
  await continueRun(app, 'hanoi');
  const moves = GAMES.hanoi.solution(6);
  const paced = moves.map((move) => [
    ...digitsOf([move]).flatMap(keyActions),
    { type: 'pause', duration: 100 },
  ]);
  await app.driver.keyboard(paced.slice(0, -1).flat());
  const { fields, pieces } = await app.page();
  assert.equal(fields.moves, 254);
  assert.deepEqual(pieces, { A: '', B: '1', C: '8 7 6 5 4 3 2' });

  const result = (await byDigits(app, moves.slice(-1))).fields;
  assert.equal(result.points, pointsBefore('hanoi', 6) + pointsOf('hanoi', 6, 3, result.ms));
});
