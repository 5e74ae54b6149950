// First visits, played on an engine that notes in its memory each function that it calls.
// Usage: node packaging/web/rehearsal.js <the folder that pino-bindgen is filling>
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @import { Event, Outcome } from '../../src-tauri/web/shell/types' */
/** @import { GameId, Input, Screen } from '../../ui/js/bindings' */

const folder = process.argv[2];
const ATLAS = new URL('../../src-tauri/engine/src/games/resta1/data/atlas.bin', import.meta.url);
const [STEP_MS, DAY_MS] = [700, 86_400_000];
const [VISITS, STEPS] = [40, 500];

/** @type {(...types: string[]) => Event[]} */
const press = (...types) => types.map((type) => ({ input: /** @type {Input} */ ({ type }) }));
/** @type {(spot: string) => Event} */
const touch = (spot) => ({ input: { type: 'spot', spot } });
const ONWARD = press('next', 'continue', 'resume', 'home');
/** @type {Event[]} */
const ENTRIES = [{ input: { type: 'enter', game: 'hanoi' } }, { input: { type: 'enter', game: 'resta1' } }];
/** @type {Event[]} */
const EVENTS = [
  ...ONWARD,
  ...ENTRIES,
  ...press('undo', 'redo', 'pause', 'restart', 'confirm', 'cancel', 'escape', 'back', 'activate', 'new-run'),
  ...press('full-board', 'resume-last', 'game-help'),
  { input: { type: 'digit', digit: 1 } },
  { input: { type: 'arrow', direction: 'right' } },
  { input: { type: 'set-muted', muted: true } },
  .../** @type {const} */ (['blurred', 'away', 'closing', 'front', 'timer']),
];
const SERVERS = [null, 'http://192.168.0.10:8080/', 'https://pino.example.org/'];

/** @param {string} file */
async function instantiate(file) {
  const exports = await import(`${pathToFileURL(join(folder, 'engine.js'))}?${file}`);
  return { ...exports, memory: exports.initSync({ module: readFileSync(join(folder, file)) }).memory };
}

const traced = await instantiate('traced.wasm');
const adviser = await instantiate('engine_bg.wasm');
adviser.supplyAtlas(readFileSync(ATLAS));

let seed = 1;
/** @type {<T>(choices: T[]) => T} */
const pick = (choices) => choices[(seed = (seed * 48_271) % 2_147_483_647) % choices.length];

/**
 * Returns the way to tell this visit's engine of an event, and to see what it then shows.
 * @param {typeof traced} engine
 * @param {number} day
 */
function visit(engine, day) {
  let ms = 0;
  const now = () =>
    JSON.stringify({ ms, utc_ms: Date.UTC(2026, 9) + day * DAY_MS + ms, offset_minutes: -180 });
  const reading = { files: {}, interim: null };
  const [locale, server] = [pick(['pt-BR', 'en']), pick(SERVERS)];
  engine.start(
    JSON.stringify({ reading, server, address: SERVERS[2], locale, link: '', bookmark: null }),
    now(),
  );
  /** @type {Screen} */
  let screen;
  /** @param {Event} event */
  return function tell(event) {
    ms += STEP_MS;
    /** @type {Outcome} */
    const { commands, view } = JSON.parse(engine.handle(JSON.stringify(event), now())).Ok;
    if (view) screen = JSON.parse(view).screen;
    // Requests get no answer: none shows on these screens, so it can wait for the whole engine.
    if (commands.some((command) => typeof command !== 'string' && 'write' in command))
      tell({ written: 'done' });
    return screen;
  };
}

/** The spots to touch in each phase of a run, by the engine's own hints. @param {GameId} game */
function solve(game) {
  const tell = visit(adviser, 0);
  const phases = [];
  let screen = tell({ input: { type: 'enter', game } });
  for (; screen.name === 'play'; screen = tell({ input: { type: 'next' } })) {
    const spots = [];
    while ((screen = tell({ input: { type: 'hint' } })).name === 'play') {
      if (!screen.board?.hint) throw new Error(`${game} gave no hint`);
      const move = screen.board.hint.split('-');
      spots.push(...move);
      move.map(touch).forEach(tell);
    }
    phases.push(spots);
  }
  return phases;
}

/** @type {Record<string, string[][]>} */
const solutions = { hanoi: solve('hanoi'), resta1: solve('resta1') };

/**
 * What a child might do next.
 * @param {Screen} screen
 * @param {number} odds Of one to so many, that it is something rare, such as a win.
 * @returns {Event[]}
 */
function nextSteps(screen, odds) {
  if (screen.name !== 'play' || !screen.board)
    return [pick(pick([EVENTS, screen.name === 'home' ? ENTRIES : ONWARD]))];
  const { game, targets, places } = screen.board;
  const anywhere = pick(targets) ?? pick(places).spot;
  const win = solutions[game][(screen.run?.phase ?? 0) - 1] ?? [];
  /** @type {Event[][]} */
  const rare = [
    [...press('restart', 'confirm'), ...win.map(touch)],
    [{ input: { type: 'point', spot: anywhere } }],
    // Resta 1's hint needs the atlas, so it is left to wait for the whole.
    game === 'hanoi' ? press('hint') : [],
  ];
  const roll = pick([...Array(odds).keys()]);
  return roll === 0 ? pick(rare) : [roll < 3 ? pick(EVENTS) : touch(anywhere)];
}

for (let day = 0; day < VISITS; day++) {
  const tell = visit(traced, day);
  let screen = tell('front');
  // Some children are quick enough to finish their runs.
  const odds = day % 4 === 0 ? 2 : 12;
  for (let step = 0; step < STEPS; step++) for (const event of nextSteps(screen, odds)) screen = tell(event);
  traced.carry();
  tell(pick(['outdated', 'taken-over']));
  tell('timer');
}
writeFileSync(join(folder, 'memory'), new Uint8Array(traced.memory.buffer));
