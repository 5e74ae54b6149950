// Hints on seeded figures of every density: the very same searches, in Chromium and natively.
import { createHash } from 'node:crypto';
import { ENGLISH } from '../../tests/support/solutions.js';
import { Recording, replayNatively } from '../../tests/web/support/engines.js';

/**
 * The searches that DICA asks for on so many figures. The others are answered by a look-up.
 * @param {number} figures
 */
export function hintJobs(figures) {
  return Array.from({ length: figures }, (_, seed) => {
    /** @param {string} hole */
    const draw = (hole) => createHash('sha256').update(`${seed} ${hole}`).digest().readUInt32BE();
    const holes = ENGLISH.toSorted((a, b) => draw(a) - draw(b)).slice(0, 2 + (seed % 31));
    const game = new Recording({ searches: false });
    game.input(
      { type: 'open', page: 'free-play' },
      { type: 'open', page: 'editor' },
      { type: 'editor-clear' },
    );
    game.input(...holes.map((spot) => ({ type: 'spot', spot })), { type: 'start' });
    game.jobs = [];
    game.input({ type: 'hint' });
    return game.jobs;
  }).flat();
}

/** @param {string[]} jobs */
export function timeNatively(jobs) {
  const start = performance.now();
  replayNatively(jobs.map((search) => ({ search })));
  return performance.now() - start;
}

/**
 * In the shell's own search worker, from its start to the last answer.
 * @param {import('../../tests/web/support/tab.js').Tab} tab
 * @param {string} shell The address of the shell's folder.
 * @param {string[]} jobs
 */
export function timeInBrowser(tab, shell, jobs) {
  async function searchAll(shell, jobs) {
    const { module, atlas } = await (await import(`${shell}loading.js`)).fetchWhole();
    const start = performance.now();
    const worker = new Worker(`${shell}search-worker.js`, { type: 'module' });
    for (const [index, job] of jobs.entries()) {
      await new Promise((onmessage, onerror) => {
        Object.assign(worker, { onmessage, onerror }).postMessage({
          module,
          job,
          atlas: index === 0 && atlas,
        });
      });
    }
    return performance.now() - start;
  }
  return tab.evaluate(searchAll, shell, jobs);
}
