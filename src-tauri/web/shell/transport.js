// The page's way to the engine in a browser. It takes the place of ui/js/transport.js.

/** @import { View } from '../js/bindings' */
/** @import { Event, FromEngine, PageCommand, ToEngine } from './types' */
import { download } from './download.js';
import { GameHistory } from './history.js';
import { loaded, showFailure } from './loading.js';
import { keepForOffline } from './offline.js';
import { watchPresence } from './presence.js';
import { Searcher } from './searcher.js';

/** @param {View} view */
const isHome = ({ screen, question }) => screen.name === 'home' && !question;

class Connection {
  /**
   * The calls that wait for a view, oldest first.
   * @type {{ resolve: (view: View) => void, reject: (error: Error) => void }[]}
   */
  #calls = [];
  /** @type {View | null} */
  #view = null;
  /**
   * Set while a notice stands in for the screen on show.
   * @type {(() => void) | null}
   */
  #uncover = null;
  #history = new GameHistory({
    onBack: () => this.#ask('back'),
    onLink: (link) => this.#tell({ link }),
  });
  #parts;
  #searcher;
  #onView;

  /**
   * @param {Awaited<typeof loaded>} parts
   * @param {(view: View) => void} onView
   */
  constructor(parts, onView) {
    this.#parts = parts;
    this.#onView = onView;
    this.#searcher = new Searcher(parts.module);
  }

  async start() {
    const { worker, module, server } = this.#parts;
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => {
      worker.terminate();
      showFailure(this.#view ? 'stopped' : 'notLoaded');
    };
    const { link, bookmark } = this.#history.arrival();
    /** @type {Event[]} */
    const events = link ? [{ link }] : bookmark ? [{ return: bookmark }] : [];
    if (document.hidden) events.push('away');
    watchPresence((event) => this.#tell(event));
    const address = new URL('.', location.href).href;
    const view = await this.#call({ start: { module, server, address, locale: navigator.language, events } });
    // Under an alert, what was played may not be stored, and a reload would lose it.
    void keepForOffline(() => this.#view !== null && isHome(this.#view) && !this.#view.alert);
    return view;
  }

  /** @param {import('../js/bindings').Input} input */
  input(input) {
    return this.#call({ event: { input } });
  }

  /** A browser never asks again for a module that failed to arrive, so only a reload brings that screen. */
  coverMissingScreen() {
    if (this.#uncover) return;
    const canGoHome = this.#view?.screen.name !== 'home' && document.querySelector('[data-screen]');
    this.#uncover = showFailure('notLoaded', canGoHome ? () => this.#ask('home') : undefined);
    void this.#ask('pause');
  }

  /**
   * An input of the shell's own, whose view the page has not asked for.
   * @param {'back' | 'home' | 'pause'} type
   */
  #ask(type) {
    return this.input({ type }).then(this.#onView);
  }

  /**
   * @param {ToEngine} message
   * @returns {Promise<View>}
   */
  #call(message) {
    this.#parts.worker.postMessage(message);
    return new Promise((resolve, reject) => this.#calls.push({ resolve, reject }));
  }

  /** @param {Event} event */
  #tell(event) {
    this.#parts.worker.postMessage({ event });
  }

  /** @param {FromEngine} message */
  #receive(message) {
    if ('view' in message) this.#show(JSON.parse(message.view), message);
    else if ('rejected' in message) this.#calls.pop()?.reject(new Error(message.rejected));
    else this.#carryOut(message.command);
  }

  /** @param {PageCommand} command */
  #carryOut(command) {
    if (command === 'quit') this.#history.leave();
    else if (command === 'cancel-search') this.#searcher.cancel();
    else if ('search' in command) this.#searcher.start(command.search, (found) => this.#tell({ found }));
    else {
      download(command.export);
      this.#tell('exported');
    }
  }

  /**
   * @param {View} view
   * @param {{ answers: number, bookmark: string | undefined }} about
   */
  #show(view, { answers, bookmark }) {
    if (view.screen.name !== this.#view?.screen.name) {
      this.#uncover?.();
      this.#uncover = null;
    }
    this.#view = view;
    this.#history.follow(isHome(view), bookmark);
    if (answers === 0) this.#onView(view);
    for (const { resolve } of this.#calls.splice(0, answers)) resolve(view);
  }
}

/** @type {Promise<Connection> | undefined} */
let connection;

/** @type {import('../js/types').Transport} */
export const transport = {
  async connect(onView) {
    connection = loaded.then((parts) => new Connection(parts, onView));
    return (await connection).start();
  },
  async input(input) {
    if (!connection) throw new Error('an input came before connect');
    return (await connection).input(input);
  },
  onUndrawn: async () => (await connection)?.coverMissingScreen(),
};
