// The window's benchmarks. Each pair is measured in turns, and each figure is the median of the rounds.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Desktop } from '../../tests/support/desktop.js';
import { built, ROOT, scratchFolder } from '../../tests/support/paths.js';
import { continueRun, digitsOf } from '../../tests/support/player.js';
import { saveAt, writeSave } from '../../tests/support/saves.js';
import { GAMES } from '../../tests/support/solutions.js';
import { App } from '../../tests/support/window.js';
import { heavySave, MOVES, WAITING_RUNS } from './heavy-save.js';
import { meanKeyTime } from './keys.js';
import { longPlay } from './long-play.js';
import { meanSwitchTime, withPlayers } from './players.js';
import { startUpTimer } from './start-up.js';
import { cpuOver, pss } from './usage.js';

const USAGE = `Usage: node benches/window/run.js [--rounds N] [--minutes N]

  --rounds N   Turns of each comparison; start-up gets three times as many (default 5; 0 for none)
  --minutes N  Length of the scripted play (default 60; 0 for none)

It makes a release build first, unless PINO_BUILD names a folder that has one.`;

/** As the app draws for a player with no GPU. The empty window, and the app under WebDriver, have to be told. */
const NO_COMPOSITING = { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
const EMPTY = 'empty window';
const KEYS = digitsOf(GAMES.hanoi.solution(6).slice(0, 100));
const SETTLE_MS = 2000;
const PAUSE_MS = 10_000;
const HEAVY = `${MOVES.toLocaleString('en')} moves and ${WAITING_RUNS.toLocaleString('en')} runs waiting`;

function readOptions() {
  try {
    const options = { rounds: { type: 'string', default: '5' }, minutes: { type: 'string', default: '60' } };
    const { values } = parseArgs({ options });
    const bad = Object.keys(values).find((name) => !/^\d+$/.test(values[name]));
    if (bad) throw new Error(`--${bad} takes a whole number, not "${values[bad]}"`);
    return { rounds: Number(values.rounds), minutes: Number(values.minutes) };
  } catch ({ message }) {
    console.error(`${message}\n\n${USAGE}`);
    process.exit(2);
  }
}

function buildRelease() {
  // Built together, the app would get the features that only tests and examples ask for.
  for (const target of ['--bin=pino-a-pino', '--example=empty-window', '--example=bridge']) {
    execFileSync('cargo', ['build', '--release', '--locked', target], { cwd: ROOT, stdio: 'inherit' });
  }
  process.env.PINO_BUILD = built('../release');
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Takes each measure once a round, and returns each one's results under its name. */
async function inTurns(rounds, measures) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure());
  }
  return results;
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printRatio(work, ours, beside, theirs, unit, goal) {
  const digits = (value) => value.toFixed(value < 20 ? 2 : 0);
  const figure = (values) =>
    `${digits(median(values))} ${unit} (${digits(Math.min(...values))}–${digits(Math.max(...values))})`;
  const ratio = `${(median(ours) / median(theirs)).toFixed(2)}×`;
  printRow(work, figure(ours), `${beside}: ${figure(theirs)}`, ratio, goal);
}

function newApp(save) {
  const app = new App(desktop, { binary: built('pino-a-pino'), env: NO_COMPOSITING });
  if (save) writeSave(app.folder, save);
  return app;
}

const emptyWindow = () => new App(desktop, { binary: built('examples/empty-window'), env: NO_COMPOSITING });

async function compareStarts(heavy) {
  const times = await inTurns(3 * rounds, {
    empty: await startUpTimer(emptyWindow(), displayFolder),
    fresh: await startUpTimer(newApp(), displayFolder),
    heavy: await startUpTimer(newApp(heavy), displayFolder),
  });
  printRatio('start to the home screen', times.fresh, EMPTY, times.empty, 'ms', '1.15×');
  printRatio(`start, with ${HEAVY}`, times.heavy, 'new save', times.fresh, 'ms', '2×');
}

async function comparePlayers() {
  const [one, sixty] = [await withPlayers(newApp(), 1), await withPlayers(newApp(), 60)];
  const starts = await inTurns(3 * rounds, {
    one: await startUpTimer(one, displayFolder),
    sixty: await startUpTimer(sixty, displayFolder),
  });
  printRatio('start, with 60 players', starts.sixty, 'one player', starts.one, 'ms', '2×');
  const switching = async (app) => {
    const ms = await meanSwitchTime(await app.start());
    await app.kill();
    return ms;
  };
  const switches = await inTurns(rounds, { one: () => switching(one), sixty: () => switching(sixty) });
  printRatio('choosing a player, of 60', switches.sixty, 'of one', switches.one, 'ms', '2×');
}

async function openTower(save) {
  const app = await newApp(save).start();
  await continueRun(app, 'hanoi');
  return app;
}

async function play(app) {
  await sleep(SETTLE_MS);
  const figures = { keyMs: await meanKeyTime(app, KEYS), pss: pss(app) };
  await app.kill();
  return figures;
}

async function comparePlay(heavy) {
  const results = await inTurns(rounds, {
    empty: async () => play(await emptyWindow().start()),
    fresh: async () => play(await openTower(saveAt({ hanoi: 6 }))),
    heavy: async () => play(await openTower(heavy)),
  });
  const of = (name, figure) => results[name].map((figures) => figures[figure]);
  printRatio('memory (PSS) in play', of('fresh', 'pss'), EMPTY, of('empty', 'pss'), 'MiB', '1.15×');
  printRatio(
    'key to updated page, 8 discs',
    of('fresh', 'keyMs'),
    'bare IPC round trip',
    of('empty', 'keyMs'),
    'ms',
    '1.5×',
  );
  printRatio(`the same, with ${HEAVY}`, of('heavy', 'keyMs'), 'new save', of('fresh', 'keyMs'), 'ms', '2×');
}

async function comparePause() {
  const game = await openTower(saveAt({ hanoi: 6 }));
  await game.press(...KEYS.slice(0, 20), 'p');
  const empty = await emptyWindow().start();
  await sleep(5 * SETTLE_MS);
  const [ours, theirs] = await Promise.all([game, empty].map((app) => cpuOver(app, PAUSE_MS)));
  printRow(`CPU in ${PAUSE_MS / 1000} s of pause`, `${ours} ms`, `${EMPTY}: ${theirs} ms`, '', 'none');
  await Promise.all([game.kill(), empty.kill()]);
}

async function compareLongPlay() {
  const readings = await longPlay(await newApp().start(), minutes);
  // The first quarter is left out: in it, caches fill and every screen is loaded.
  const quarter = Math.floor(readings.length / 4);
  const work = `anonymous PSS in the last quarter of ${minutes} min of play (${2 * readings.length} runs)`;
  printRatio(
    work,
    readings.slice(-quarter),
    'second quarter',
    readings.slice(quarter, 2 * quarter),
    'MiB',
    '1.02×',
  );
}

const { rounds, minutes } = readOptions();
if (!process.env.PINO_BUILD) buildRelease();
const displayFolder = scratchFolder();
const desktop = await Desktop.start({ options: ['-fbdir', displayFolder] });
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Xvfb with software drawing; median (least–most)\n`);
  printRow('work', 'measured', 'beside', 'ratio', 'goal');
  printRow(...Array(5).fill('---'));
  if (rounds > 0) {
    const heavy = heavySave();
    await compareStarts(heavy);
    await comparePlay(heavy);
    await comparePlayers();
    await comparePause();
  }
  if (minutes > 0) await compareLongPlay();
} finally {
  await desktop.stop();
}
