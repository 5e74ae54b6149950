// The shipped WebAssembly engine in Node, and the same crate built for this machine.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../../support/paths.js';
import { engineFolder } from './hosts.js';

const read = (name) => readFileSync(join(engineFolder(), name));
const unpack = (name) => execFileSync('xz', ['-d'], { input: read(name), maxBuffer: 1 << 30 });

export async function instantiate(script, module) {
  const exports = await import(`data:text/javascript;base64,${read(script).toString('base64')}#${script}`);
  exports.initSync({ module });
  return exports;
}

export const OPENING = unpack('opening.xz');
const wasm = await instantiate(
  'engine.js',
  unpack('rest.xz').map((byte, at) => byte ^ OPENING[at]),
);
wasm.supplyAtlas(unpack('atlas.xz'));

/** With the clock stopped, so that a busy machine cuts no search short. */
function searchToTheEnd(job) {
  performance.now = () => 0;
  try {
    return wasm.runSearch(job);
  } finally {
    delete performance.now;
  }
}

/** Plays on the WebAssembly engine, and keeps each call with its answer. One at a time. */
export class Recording {
  calls = [];
  answers = [];
  /** The searches that were asked for. */
  jobs = [];
  view;
  #engine;
  #now;

  /** With `searches` false, jobs are kept and not run. */
  constructor({ date = '2026-03-02', searches = true, engine = wasm, server = null } = {}) {
    this.#engine = engine;
    this.searches = searches;
    this.#now = { ms: 0, utc_ms: Date.parse(`${date}T15:00Z`), offset_minutes: -180 };
    const reading = { files: {}, interim: null };
    const setup = {
      reading,
      server,
      bookmark: null,
      link: '',
      locale: 'pt-BR',
      address: 'https://pino.example/',
    };
    const args = [JSON.stringify(setup), JSON.stringify(this.#now)];
    engine.start(...args);
    this.calls.push({ start: args });
    this.tell('front');
  }

  /** Lets time pass, in steps that are too short to be taken for sleep. */
  wait(ms) {
    for (let left = ms; left > 0; left -= 1000) {
      this.#now.ms += Math.min(left, 1000);
      this.tell('timer');
    }
  }

  /** Returns the last screen. */
  input(...inputs) {
    for (const input of inputs) this.tell({ input });
    return this.view.screen;
  }

  tell(event) {
    const args = [JSON.stringify(event), JSON.stringify(this.#now)];
    const { Ok, Err } = JSON.parse(this.#engine.handle(...args));
    if (Err) throw new Error(Err);
    const { commands, view } = Ok;
    this.calls.push({ handle: args });
    this.answers.push(view ?? 'null');
    if (view) this.view = JSON.parse(view);
    // A command with no data is a string, which has a `search` of its own.
    for (const { write, search } of commands.filter((command) => typeof command !== 'string')) {
      if (write) this.tell({ written: 'done' });
      if (search) this.#search(search);
    }
  }

  #search({ number, job }) {
    this.jobs.push(job);
    if (!this.searches) return;
    const report = searchToTheEnd(job);
    this.calls.push({ search: job });
    this.answers.push(report);
    this.tell({ found: { number, report } });
  }
}

/** Ids are drawn at random. */
export const withoutIds = (answer) => answer.replace(/"[\da-f]{8}-[\da-f-]{27}"/g, '"id"');

/** The native engine's answer to each call. */
export function replayNatively(calls) {
  const input = calls.map((call) => JSON.stringify(call)).join('\n');
  const output = execFileSync(built('examples/native-twin'), { input, encoding: 'utf8', maxBuffer: 1 << 30 });
  return output.trimEnd().split('\n');
}
