// Saves for a test to start from, and a look into the one that the app wrote.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, pointsOf } from './solutions.js';
import { until } from './waiting.js';

const PHASE_MS = 10_000;

/** A game's first phases, each solved in the best way, as a save and a submission hold them. */
export function finishedPhases(game, count) {
  return Array.from({ length: count }, (_, index) => ({
    moves: GAMES[game].solution(index + 1).join(' '),
    ms: PHASE_MS,
    hint: false,
  }));
}

/** The points of a run that `saveAt` has brought to `phase`. */
export function pointsBefore(game, phase) {
  return phase === 1 ? 0 : pointsBefore(game, phase - 1) + pointsOf(game, phase - 1, 3, PHASE_MS);
}

/** A save whose runs have reached these phases, such as `{ hanoi: 6 }`. */
export function saveAt(phases = {}) {
  return {
    version: 1,
    device: randomUUID(),
    settings: { language: null, theme: 'system', muted: false, server: null },
    runs: Object.entries(phases).map(([game, phase]) => ({ game, phases: finishedPhases(game, phase - 1) })),
    attempts: [],
    ranking: { pending: [], opted_out: false, top: {}, outbox: [], refused: [], site: {} },
  };
}

export function writeSave(folder, save) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'save.json'), JSON.stringify(save));
}

/** The save on disk; none at the instant between two renames. */
export function readSave(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'save.json'), 'utf8'));
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/** Moves are written a moment after they are drawn. Waits until an attempt on disk has just these. */
export function untilSaved(folder, moves) {
  const line = moves.join(' ');
  return until(`"${line}" to be saved`, () =>
    readSave(folder)?.attempts.some(({ attempt }) => attempt.moves === line),
  );
}

/** The contents of the save's files, damaged ones included, by name. */
export function saveFiles(folder) {
  const names = readdirSync(folder).filter((name) => /^save\..*json/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}
