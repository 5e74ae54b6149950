// What a player does in the window, in terms of the games.
import { action } from './window.js';

export const line = (text) => text.split(' ').filter(Boolean);
const spotsOf = (moves) => moves.flatMap((move) => move.split('-'));
const repeat = (key, times) => Array(Math.max(0, times)).fill(key);

export const byClicks = (app, moves) => app.touch(...spotsOf(moves));

/** The digit keys that play a tower's moves. */
export const digitsOf = (moves) => spotsOf(moves).map((peg) => String('ABCDE'.indexOf(peg) + 1));

export const byDigits = (app, moves) => app.press(...digitsOf(moves));

/**
 * Steers from the spot that has the focus. Both boards can be crossed through the middle row and
 * column, so the way to a hole goes by the centre.
 */
export async function byArrows(app, moves, [left, right, up, down, touch] = ARROWS) {
  const place = (spot) => [parseInt(spot[0], 36), Number(spot[1] ?? 0)];
  const walk = (from, to) => {
    const [[x, y], [toX, toY]] = [place(from), place(to)];
    const across = [...repeat(left, x - toX), ...repeat(right, toX - x)];
    const along = [...repeat(up, y - toY), ...repeat(down, toY - y)];
    return [...across, ...along];
  };
  const focused = await app.evaluate(() => document.activeElement.dataset.spot);
  const spots = [focused, ...spotsOf(moves)];
  const way = (from, to) => (to.length > 1 ? [...walk(from, 'd4'), ...walk('d4', to)] : walk(from, to));
  return app.press(...spots.slice(1).flatMap((to, index) => [...way(spots[index], to), touch]));
}

export const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'];
export const LETTERS = ['a', 'd', 'w', 's', 'Space'];

export const isResult = (page) => page.actions.includes('next');

/** Plays each hint until the result shows, or `most` moves are made. Returns the moves too. */
export async function followHints(app, most = Infinity) {
  const moves = [];
  let page = await app.page();
  while (!isResult(page) && moves.length < most) {
    const { hint, notices } = await app.press('h');
    if (!hint.from) throw new Error(`no move was hinted after "${moves}": ${JSON.stringify(notices)}`);
    moves.push(`${hint.from}-${hint.to}`);
    page = await app.touch(hint.from, hint.to);
  }
  return { ...page, moves };
}

/** From the home screen to the board of a saved run. */
export async function continueRun(app, game) {
  await app.enter(game);
  return app.act('continue');
}

/** From the home screen to a phase as practice. */
export async function practise(app, game, phase) {
  await app.act('free-play');
  return app.click(`${action('practise')}[data-of="${game}"][data-index="${phase}"]`);
}

export const choose = (app, group, value) => app.click(`[data-choice="${group}"][data-value="${value}"]`);

/** In the editor, fills just these holes. */
export async function drawFigure(app, holes) {
  const { pieces } = await app.page();
  return app.touch(...Object.keys(pieces).filter((hole) => Boolean(pieces[hole]) !== holes.includes(hole)));
}

export async function giveNickname(app, name) {
  await app.type('[data-field="name"]', name);
  return app.act('submit');
}

/** The names and points of a game's TOP 5 on the ranking screen: the `device`'s or the `site`'s. */
export function topFive(app, game, which) {
  const read = (selector) =>
    [...document.querySelectorAll(selector)].map((row) => ({
      name: row.querySelector('.entry-name').textContent,
      points: Number(row.querySelector('.entry-points').textContent.replace(/\D/g, '')),
    }));
  return app.evaluate(read, `[data-of="${game}"] [data-top="${which}"] [data-rank]`);
}
