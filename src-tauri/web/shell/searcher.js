// Plain HTTP has no shared memory to signal through, so a search is cancelled by ending its worker.

/** @import { Found, Search } from './types' */
import { fetchWhole } from './loading.js';

export class Searcher {
  /** @type {Worker | null} */
  #worker = null;
  #isBusy = false;

  /**
   * @param {Search} search
   * @param {(found: Found) => void} onFound Not called for a search that was cancelled.
   */
  start({ number, job }, onFound) {
    this.cancel();
    this.#isBusy = true;
    const isNew = !this.#worker;
    const worker = (this.#worker ??= new Worker(new URL('search-worker.js', import.meta.url), {
      type: 'module',
    }));
    worker.onmessage = ({ data }) => {
      this.#isBusy = false;
      onFound({ number, report: data });
    };
    // Such as a phone that is out of memory: the game goes on without the answer.
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.cancel();
      onFound({ number, report: null });
    };
    void fetchWhole().then(({ module, atlas }) => worker.postMessage({ module, job, atlas: isNew && atlas }));
  }

  cancel() {
    if (!this.#isBusy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
