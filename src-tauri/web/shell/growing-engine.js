// The engine in its two stages: the opening, and then the whole. See "The opening" in docs/web.md.

/** @import { Instance } from './engine.js' */
import * as whole from './engine.js';
import { fetchWhole, showFailure } from './loading.js';
import * as opening from './opening.js';

/** @typedef {Pick<typeof whole, 'start' | 'handle' | 'carry'>} Calls */

const PAGE_BYTES = 65_536;

/** All that an instance knows between two calls: its memory above the stack. @param {Instance} instance */
const stateOf = ({ memory, __stack_pointer }) => new Int32Array(memory.buffer, __stack_pointer.value);

export class GrowingEngine {
  /** `null` once the game has moved to the whole. @type {Instance | null} */
  #opening;
  #untouched;
  /** @type {Promise<void> | undefined} */
  #growing;

  /** @param {WebAssembly.Module} module */
  static async open(module) {
    return new GrowingEngine(await opening.default({ module_or_path: module }));
  }

  /** @param {Instance} instance */
  constructor(instance) {
    this.#opening = instance;
    this.#untouched = stateOf(instance).slice();
  }

  /**
   * `null`, with nothing changed, if the work needs a part that has not come.
   * @template T
   * @param {(engine: Calls) => T} work
   */
  attempt(work) {
    const instance = this.#opening;
    if (!instance) return work(whole);
    const [stackTop, before] = [instance.__stack_pointer.value, stateOf(instance).slice()];
    try {
      return work(opening);
    } catch (error) {
      // A real fault looks the same, and shows when the whole engine meets it again.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      instance.__stack_pointer.value = stackTop;
      stateOf(instance).fill(0).set(before);
      return null;
    }
  }

  /** Moves the game to the whole engine, once that has come. */
  grow() {
    return (this.#growing ??= this.#moveToWhole().catch(() => new Promise(() => showFailure('stopped'))));
  }

  async #moveToWhole() {
    const { module, atlas } = await fetchWhole();
    const [to, from] = [await whole.default({ module_or_path: module }), this.#opening];
    if (!from) return;
    to.memory.grow((from.memory.buffer.byteLength - to.memory.buffer.byteLength) / PAGE_BYTES);
    const [state, played, untouched] = [stateOf(to), stateOf(from), this.#untouched];
    // Only what play has changed, since the opening has zeros for some of the whole one's data.
    for (let at = 0; at < played.length; at++) state[at] ^= played[at] ^ (untouched[at] ?? 0);
    whole.supplyAtlas(atlas);
    this.#opening = null;
  }
}
