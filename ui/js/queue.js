// The page's one way to the engine: a queue with one input in flight, in order, dropping none.

/** @import { Input, View } from './bindings' */

/**
 * @param {import('./types').Transport} transport
 * @param {object} page
 * @param {(view: View) => Promise<void> | void} page.show Returns a promise if the view is not in the DOM yet.
 * @param {() => void} page.onProgress Called whenever `isLagging` may have changed.
 * @param {AbortSignal} page.signal Ends the queue.
 */
export function createQueue(transport, { show, onProgress, signal }) {
  /** @type {(Input | (() => void))[]} */
  const queue = [];
  /** The first view counts as an answer that is on its way. */
  let inFlight = true;
  let newest = -1;
  /**
   * Set while the newest view waits for its screen's files, or the shell for its own.
   * @type {Promise<void> | null}
   */
  let loading = null;

  async function connect() {
    const first = await transport.connect((view) => {
      receive(view);
      advance();
    });
    receive(first);
    inFlight = false;
    advance();
  }

  /** @param {Input | (() => void)} next */
  function enqueue(next) {
    queue.push(next);
    advance();
  }

  /** @param {View} view */
  function receive(view) {
    if (view.serial <= newest || signal.aborted) return;
    newest = view.serial;
    const drawn = show(view);
    if (drawn) holdUntil(drawn);
  }

  /** @param {Promise<unknown>} work */
  function holdUntil(work) {
    const settled = work.catch(console.error).then(() => {
      if (loading === settled) loading = null;
      advance();
    });
    loading = settled;
    onProgress();
  }

  function advance() {
    if (signal.aborted) return;
    while (!inFlight && !loading) {
      const next = queue.shift();
      if (!next) break;
      if (typeof next === 'function') run(next);
      else void deliver(next);
    }
    onProgress();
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
      receive(await transport.input(input));
    } catch (error) {
      console.error(`The input "${input.type}" failed:`, error);
    }
    inFlight = false;
    advance();
  }

  return {
    connect,
    send: enqueue,
    inTurn: enqueue,
    holdUntil,
    /** @param {Input} input @returns {Promise<void>} */
    sendAndWait(input) {
      enqueue(input);
      return new Promise(enqueue);
    },
    isLagging: () => inFlight || loading !== null || queue.length > 0,
  };
}
