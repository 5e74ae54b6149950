// Memory over a long time of scripted play.
import { byClicks, byDigits, giveNickname } from '../../tests/support/player.js';
import { GAMES } from '../../tests/support/solutions.js';
import { pss } from './usage.js';

const PLAY = { hanoi: byDigits, resta1: byClicks };

/** A whole run with a hint, an undo, a pause and a review in each phase, then a look at every menu. */
async function playRun(app, game) {
  await app.enter(game);
  for (let phase = 1; phase <= GAMES[game].phases; phase++) {
    const moves = GAMES[game].solution(phase);
    await PLAY[game](app, moves.slice(0, 1));
    await app.press('h', 'z', 'p', 'p');
    await PLAY[game](app, moves);
    await app.act('review', 'step-forward', 'leave', 'next');
  }
  await giveNickname(app, 'Ana');
  await app.act('home', 'daily', 'home', 'free-play', 'editor', 'home', 'help', 'home', 'settings', 'home');
}

/** Plays for so long, and returns the PSS after each round of both games. */
export async function longPlay(app, minutes) {
  const end = performance.now() + minutes * 60_000;
  const readings = [];
  while (performance.now() < end || readings.length < 4) {
    for (const game of Object.keys(GAMES)) await playRun(app, game);
    readings.push(pss(app));
    console.error(`round ${readings.length}: ${readings.at(-1).toFixed(1)} MiB`);
  }
  return readings;
}
