import { randomUUID } from 'node:crypto';
import { continueRun } from '../../tests/support/player.js';
import { finishedPhases, readSave, saveAt, untilSaved, writeSave } from '../../tests/support/saves.js';

export const MOVES = 10_000;
export const WAITING_RUNS = 1000;

/** A save on the 8-disc tower, with a long attempt that is back at its start and a long outbox. */
export async function heavySave(app) {
  // The app writes the attempt, so that only its moves need to be known here.
  writeSave(app.folder, saveAt({ hanoi: 6 }));
  await continueRun(await app.start(), 'hanoi');
  await untilSaved(app.folder, []);
  await app.quit();

  const save = readSave(app.folder);
  save.attempts[0].attempt.moves = Array(MOVES / 2)
    .fill('A-B B-A')
    .join(' ');
  const run = { game: 'hanoi', player: { id: save.device, name: 'Ana' }, phases: finishedPhases('hanoi', 6) };
  save.ranking.outbox = Array.from({ length: WAITING_RUNS }, () => ({ id: randomUUID(), ...run }));
  return save;
}
