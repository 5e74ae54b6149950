// Short cuts through the real engine, for tests that need a state rather than the way to it.
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';

export const touches = (moves) =>
  moves.flatMap((move) => move.split('-')).map((spot) => ({ type: 'spot', spot }));

export const open = (page) => ({ type: 'open', page });
export const enter = (game) => ({ type: 'enter', game });
export const practise = (game, phase) => ({ type: 'practise', game, phase });

/** Waits for the search under way, if there is one. */
export async function settled(bridge) {
  await until('the search to end', () => !bridge.view.thinking);
  return bridge.view;
}

/** Follows hints to the end of the puzzle on the table. */
export async function followHints(bridge) {
  while (bridge.view.screen.name === 'play') {
    await bridge.input({ type: 'hint' });
    const { hint } = (await settled(bridge)).screen.board;
    await bridge.input(...touches([hint]));
  }
}

/** On Resta 1's first figure, this leaves marbles with no jump. */
export const DEAD_END = ['d4-d6', 'd3-b3'];

const solutions = new Map();

/** The touches that solve a phase with three stars. */
export function solve(game, phase) {
  const key = `${game} ${phase}`;
  if (!solutions.has(key)) solutions.set(key, touches(GAMES[game].solution(phase)));
  return solutions.get(key);
}

/** The inputs that take a new run through its first `count` phases and their results. */
export const playPhases = (game, count) =>
  Array.from({ length: count }, (_, index) => [...solve(game, index + 1), { type: 'next' }]).flat();
