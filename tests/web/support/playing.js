// Runs and saves, as the browser tests need them.
import {
  byClicks,
  byDigits,
  continueRun,
  giveNickname,
  playRun as playPhases,
} from '../../support/player.js';
import { pointsBefore, saveAt, saveInLastTower } from '../../support/saves.js';
import { GAMES, pointsOf } from '../../support/solutions.js';
import { until } from '../../support/waiting.js';

/** Taller towers are played by keys, which a driver sends several times faster. */
const LAST_TOWER_BY_TOUCH = 1;

/** Solves the phase on show, and returns its result. */
export function solve(tab, game, phase) {
  const play = game === 'hanoi' && phase > LAST_TOWER_BY_TOUCH ? byDigits : byClicks;
  return play(tab, GAMES[game].solution(phase));
}

/** From the home screen to the board of the tower's second phase. */
export async function reachPhaseTwo(tab) {
  await tab.enter('hanoi');
  await byDigits(tab, GAMES.hanoi.solution(1));
  return tab.act('next');
}

export const isPaused = ({ actions }) => actions.includes('resume');
export const isCovered = ({ actions }) => actions.includes('play-here');

/** Turns to a tab that has lost the save. One that has a window of its own takes it back unasked. */
export async function takeBack(tab) {
  await tab.bringToFront();
  await tab.evaluate(() => document.querySelector('[data-action="play-here"]')?.click());
  return tab.until('the save', (page) => !isCovered(page));
}

/** From the home screen to the ranking. Returns the row that the rules give. */
export async function playRun(tab, game, name) {
  const points = await playPhases(
    tab,
    game,
    (_, phase) => solve(tab, game, phase),
    () => tab.act('next'),
  );
  await giveNickname(tab, name);
  return { name, points };
}

/** What `saveNearTheEnds` leaves to be played. */
const LAST_MOVES = { hanoi: GAMES.hanoi.solution(6).slice(-3), resta1: GAMES.resta1.solution(7) };

export const saveNearTheEnds = () => ({
  ...saveInLastTower(GAMES.hanoi.solution(6).slice(0, -LAST_MOVES.hanoi.length)),
  runs: saveAt({ hanoi: 6, resta1: 7 }).runs,
});

/** As `playRun`, from `saveNearTheEnds`. */
export async function finishRun(tab, game, name) {
  const { phases } = GAMES[game];
  await continueRun(tab, game);
  const { ms } = (await byClicks(tab, LAST_MOVES[game])).fields;
  await tab.act('next');
  await giveNickname(tab, name);
  return { name, points: pointsBefore(game, phases) + pointsOf(game, phases, 3, ms) };
}

/** Runs in the page. */
function readDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('pino-a-pino');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const store = opening.result.transaction('files').objectStore('files');
      const [names, texts] = [store.getAllKeys(), store.getAll()];
      texts.onsuccess = () =>
        resolve(Object.fromEntries(names.result.map((name, at) => [name, texts.result[at]])));
      opening.result.close();
    };
  });
}

/** Runs in the page. */
export function putFile(name, value) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('pino-a-pino');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('files', 'readwrite');
      transaction.objectStore('files').put(value, name);
      transaction.oncomplete = () => resolve(database.close());
    };
  });
}

/** The text of each stored file, by its name. */
export async function storedFiles(tab) {
  const files = await tab.evaluate(readDatabase);
  delete files.owner;
  return files;
}

/** A move does not wait for its write, so a test that kills has to. */
export function untilStored(tab, text) {
  const holds = async () => Object.values(await storedFiles(tab)).some((file) => file.includes(text));
  return until(`"${text}" to be stored`, holds);
}

export const untilOfflineReady = (tab) =>
  until('the service worker', () =>
    tab.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'),
  );
