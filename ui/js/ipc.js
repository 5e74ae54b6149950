// The page's one way to Rust: a queue with one input in flight, in order, dropping none.

/** @import { Input, View } from './bindings' */

/**
 * @typedef {object} Tauri
 * @property {(command: string, args: object) => Promise<View>} invoke
 * @property {new () => { onmessage: (view: View) => void }} Channel
 */

/** @type {(Input | (() => void))[]} */
const queue = [];
/** The first view counts as an answer that is on its way. */
let inFlight = true;
let thinking = false;
let newest = -1;
/**
 * Set while the newest view waits for its screen's files.
 * @type {Promise<void> | null}
 */
let loading = null;
/** @type {(view: View) => Promise<void> | void} */
let draw = () => {};

/** @returns {Tauri} */
const tauri = () => Reflect.get(window, '__TAURI__').core;

/** @param {typeof draw} drawView Returns a promise if the view is not in the DOM yet. */
export async function connect(drawView) {
  draw = drawView;
  const channel = new (tauri().Channel)();
  channel.onmessage = (view) => {
    receive(view);
    advance();
  };
  receive(await tauri().invoke('connect', { channel }));
  inFlight = false;
  advance();
}

/** @param {Input} input */
export function send(input) {
  queue.push(input);
  advance();
}

/**
 * Runs `task` once every earlier input has been drawn. What it sends keeps its place in the queue.
 * @param {() => void} task
 */
export function inTurn(task) {
  queue.push(task);
  advance();
}

/**
 * For a drag, whose drop depends on what its lift did.
 * @param {Input} input
 * @returns {Promise<void>} Resolves once the input's view is drawn.
 */
export function sendAndWait(input) {
  send(input);
  return new Promise(inTurn);
}

/** Whether the DOM is still to catch up with something that the player did. */
export const isLagging = () => inFlight || loading !== null || queue.length > 0;

/** @param {View} view */
function receive(view) {
  if (view.serial <= newest) return;
  newest = view.serial;
  thinking = view.thinking;
  const drawn = draw(view);
  if (!drawn) return;
  const settled = drawn.catch(console.error).then(() => {
    if (loading === settled) loading = null;
    advance();
  });
  loading = settled;
}

function advance() {
  while (!inFlight && !loading) {
    const next = queue.shift();
    if (!next) break;
    if (typeof next === 'function') run(next);
    else void deliver(next);
  }
  document.body.toggleAttribute('data-busy', isLagging() || thinking);
}

/** @param {() => void} task */
function run(task) {
  const later = queue.splice(0);
  try {
    task();
  } finally {
    queue.push(...later);
  }
}

/** @param {Input} input */
async function deliver(input) {
  inFlight = true;
  try {
    receive(await tauri().invoke('input', { input }));
  } catch (error) {
    console.error(`The input "${input.type}" failed:`, error);
  }
  inFlight = false;
  advance();
}
