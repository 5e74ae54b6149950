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
const [VISITS, STEPS, PHASES] = [120, 100, 3];

/** @type {Input[]} */
const BUTTONS = [
  ...['undo', 'redo', 'pause', 'resume', 'restart', 'confirm', 'cancel', 'escape', 'back', 'home', 'next'],
  ...['activate', 'continue', 'new-run', 'full-board', 'resume-last', 'game-help'],
].map((type) => /** @type {Input} */ ({ type }));
/** @type {Event[]} */
const EVENTS = [
  ...BUTTONS.map((input) => ({ input })),
  { input: { type: 'enter', game: 'hanoi' } },
  { input: { type: 'enter', game: 'resta1' } },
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
// Searches run in a worker, which waits for the whole engine.
const searcher = await instantiate('engine_bg.wasm');
searcher.supplyAtlas(readFileSync(ATLAS));

let seed = 1;
/** @type {<T>(choices: T[]) => T} */
const pick = (choices) => choices[(seed = (seed * 48_271) % 2_147_483_647) % choices.length];

/** Returns the way to tell this visit's engine of an event, and to see what it then shows. @param {number} day */
function visit(day) {
  let ms = 0;
  const now = () =>
    JSON.stringify({ ms, utc_ms: Date.UTC(2026, 9) + day * DAY_MS + ms, offset_minutes: -180 });
  const reading = { files: {}, interim: null };
  const [locale, server] = [pick(['pt-BR', 'en']), pick(SERVERS)];
  traced.start(
    JSON.stringify({ reading, server, address: SERVERS[2], locale, link: '', bookmark: null }),
    now(),
  );
  /** @type {Screen} */
  let screen;
  /** @param {Event} event */
  return function tell(event) {
    ms += STEP_MS;
    /** @type {Outcome} */
    const { commands, view } = JSON.parse(traced.handle(JSON.stringify(event), now())).Ok;
    if (view) screen = JSON.parse(view).screen;
    // Requests get no answer: none shows on these screens, so it can wait for the whole engine.
    for (const command of commands.filter((command) => typeof command !== 'string')) {
      if ('write' in command) tell({ written: 'done' });
      if ('search' in command)
        tell({ found: { number: command.search.number, report: searcher.runSearch(command.search.job) } });
    }
    return screen;
  };
}

/** Plays a run's first phases by hints, and returns the inputs that do so without any. @param {GameId} game */
function playByHints(game) {
  const tell = visit(0);
  /** @type {Input[]} */
  const inputs = [];
  /** @param {Input} input */
  const send = (input) => (inputs.push(input), tell({ input }));
  send({ type: 'enter', game });
  for (let phase = 0; phase < PHASES; phase++) {
    let screen;
    while ((screen = tell({ input: { type: 'hint' } })).name === 'play') {
      if (!screen.board?.hint) throw new Error(`${game} gave no hint`);
      for (const spot of screen.board.hint.split('-')) send({ type: 'spot', spot });
    }
    send({ type: 'next' });
  }
  return inputs;
}

const wins = [playByHints('hanoi'), playByHints('resta1')];
for (let day = 0; day < VISITS; day++) {
  const tell = visit(day);
  let screen = tell('front');
  const win = pick(wins);
  // Half stop at a result, since chance seldom gets there.
  const stops = [...win.keys()].filter((at) => day % 2 === 0 || win[at].type === 'next');
  for (const input of win.slice(0, pick(stops))) screen = tell({ input });
  for (let step = 0; step < STEPS; step++) {
    const board = screen.name === 'play' && pick([screen.board, screen.board, null]);
    const spots = board && (board.targets.length > 0 ? board.targets : board.places.map(({ spot }) => spot));
    screen = tell(
      spots ? { input: { type: pick(['spot', 'spot', 'point']), spot: pick(spots) } } : pick(EVENTS),
    );
  }
  traced.carry();
  tell(pick(['outdated', 'taken-over']));
  tell('timer');
}
writeFileSync(join(folder, 'memory'), new Uint8Array(traced.memory.buffer));
