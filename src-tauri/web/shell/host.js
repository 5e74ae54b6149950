// Runs the engine, and carries out its commands. It is on the page's thread, since only there can the
// last moves and seconds be fetched and kept while the page ends.

/** @import { Input, View } from '../js/bindings' */
/** @import { Command, Event, Parts, Reading, Verdict, WriteOutcome } from './types' */
import { wellFormed } from '../js/widgets/forms.js';
import { IS_WEB_VIEW } from './browser.js';
import { Clock } from './clock.js';
import { Database } from './database.js';
import { download } from './download.js';
import { GrowingEngine } from './growing-engine.js';
import { GameHistory } from './history.js';
import { settledIn, showFailure, waitUnderCover } from './loading.js';
import { Network } from './network.js';
import { askToPersist, keepForOffline } from './offline.js';
import { watchPresence } from './presence.js';
import { Searcher } from './searcher.js';
import { Storage } from './storage.js';

const GIVEN_UP = 'the player did not wait';
/** After so long under the cover, a child may no longer be watching. */
const LONG_WAIT_MS = 10_000;

/** @param {unknown} message */
const asJson = (message) =>
  JSON.stringify(message, (_, value) => (typeof value === 'string' ? wellFormed(value) : value));

export class Host {
  /** `null` before the start, and after a crash. @type {GrowingEngine | null} */
  #engine = null;
  /** `null` while another tab has the save. @type {Storage | null} */
  #storage = null;
  /** The only write whose outcome the engine waits for. @type {Promise<WriteOutcome> | null} */
  #lastWrite = null;
  /** The calls that wait for a view. @type {((view: View) => void)[]} */
  #calls = [];
  #lastView = '';
  #timer = 0;
  /** Set while the player waits for the whole engine. @type {{ hasCome: Promise<boolean>, giveUp: () => void } | null} */
  #wait = null;
  #clock = new Clock();
  #database = new Database();
  #network = new Network();
  #searcher = new Searcher();
  #history = new GameHistory({
    onBack: async () =>
      this.#wait && this.#lastView
        ? this.#wait.giveUp()
        : this.#listener.onView(await this.input({ type: 'back' })),
    onLink: (link) => this.tell({ link }, this.#listener.onView),
  });
  #parts;
  #listener;

  /**
   * @param {Parts} parts
   * @param {{ onView: (view: View) => void, onWait: (work: Promise<unknown>) => void, onNoDownloads: () => void }} listener
   */
  constructor(parts, listener) {
    this.#parts = parts;
    this.#listener = listener;
  }

  async start() {
    const { module, server } = this.#parts;
    watchPresence((event) => this.tell(event), this.#database);
    // A tab that opens behind the one in play takes nothing from it.
    const [reading, engine] = await Promise.all([
      document.hidden && !document.hasFocus() ? null : this.#takeOver(),
      GrowingEngine.open(module),
    ]);
    // A link has to stay in the address until it can be opened, in case of a reload.
    if (location.hash) await this.#waitFor(engine).hasCome;
    const address = new URL('.', location.href).href;
    const setup = asJson({
      reading,
      server,
      address,
      locale: navigator.language,
      ...this.#history.arrival(),
    });
    while (engine.attempt(({ start }) => start(setup, this.#clock.now())) === null)
      await this.#waitFor(engine).hasCome;
    this.#engine = engine;
    void settledIn.then(() => engine.grow()).then(() => keepForOffline(() => this.tell('outdated')));
    return this.#call(document.hidden ? 'away' : 'front');
  }

  /** @param {Input} input */
  input(input) {
    return this.#call({ input });
  }

  /** The whole save as text, for a browser with storage of its own. */
  async carry() {
    const engine = /** @type {GrowingEngine} */ (this.#engine);
    let text;
    while ((text = engine.attempt(({ carry }) => carry())) === null) await waitUnderCover(engine.grow());
    return text;
  }

  /** Says whether the text was such a save; `null` if the player did not wait to hear. @param {string} text */
  async bring(text) {
    const refusal = await this.tell({ brought: text }, this.#listener.onView);
    return refusal === GIVEN_UP ? null : refusal === undefined;
  }

  isKept() {
    return this.#storage?.isKept ?? false;
  }

  /**
   * Returns the engine's words for an event that it turns down. The event is handled at once, unless
   * it needs the whole engine: then it waits, and others go ahead.
   * @param {Event} event
   * @param {(view: View) => void} [onView] For an event whose outcome the player waits for.
   * @returns {Promise<string | undefined>}
   */
  async tell(event, onView) {
    if (this.#storage?.isTakenOver()) {
      this.#storage = this.#lastWrite = null;
      void this.tell('taken-over');
    }
    const engine = this.#engine;
    if (!engine) return;
    try {
      const answer = engine.attempt(({ handle }) => handle(asJson(event), this.#clock.now()));
      if (answer !== null) return this.#settle(JSON.parse(answer), onView);
    } catch (error) {
      this.#engine = null;
      showFailure('stopped');
      throw error;
    }
    if (!onView) return engine.grow().then(() => this.tell(event));
    const handled = (this.#wait ??= this.#waitFor(engine)).hasCome.then((hasCome) => {
      if (hasCome) return this.tell(event, onView);
      onView(JSON.parse(this.#lastView));
      return GIVEN_UP;
    });
    this.#listener.onWait(handled);
    return handled;
  }

  /**
   * A wait that stops the clock. `hasCome` is false if the player goes back first.
   * @param {GrowingEngine} engine
   */
  #waitFor(engine) {
    let giveUp = () => {};
    /** @type {Promise<boolean>} */
    const outcome = new Promise((resolve) => {
      giveUp = () => resolve(false);
      void engine.grow().then(() => resolve(true));
    });
    this.#clock.stop();
    const hasCome = waitUnderCover(outcome, this.#lastView ? giveUp : undefined).then((hasCome) => {
      const isUnwatched = this.#clock.goOn() > LONG_WAIT_MS && hasCome;
      // After the events that waited.
      if (isUnwatched) setTimeout(() => this.tell({ input: { type: 'pause' } }));
      this.#wait = null;
      return hasCome;
    });
    return { hasCome, giveUp };
  }

  /**
   * @param {Event} event
   * @returns {Promise<View>}
   */
  #call(event) {
    return new Promise((resolve, reject) => {
      this.tell(event, resolve).then((refusal) => refusal && reject(new Error(refusal)), reject);
    });
  }

  /**
   * @param {Verdict} verdict
   * @param {(view: View) => void} [onView]
   */
  #settle(verdict, onView) {
    if ('Err' in verdict) return verdict.Err;
    const { commands, due_in, bookmark, view: text } = verdict.Ok;
    if (onView) this.#calls.push(onView);
    for (const command of commands) this.#carryOut(command);
    clearTimeout(this.#timer);
    if (due_in !== null) this.#timer = setTimeout(() => this.tell('timer'), due_in);
    this.#history.keep(bookmark);
    if (text === null || (text === this.#lastView && this.#calls.length === 0)) return;
    this.#lastView = text;
    /** @type {View} */
    const view = JSON.parse(text);
    this.#history.follow(view.screen.name === 'home' && !view.question);
    if (this.#calls.length === 0) queueMicrotask(() => this.#listener.onView(view));
    for (const resolve of this.#calls.splice(0)) resolve(view);
  }

  /** @returns {Promise<Reading>} */
  #takeOver() {
    return (this.#storage ??= new Storage(this.#database)).read();
  }

  /** @param {Command} command */
  #carryOut(command) {
    if (command === 'read') this.#read();
    else if (command === 'cancel-request') this.#network.cancel();
    else if (command === 'cancel-search') this.#searcher.cancel();
    else if (command === 'quit') this.#history.leave();
    else if (command === 'reload') location.reload();
    else if ('write' in command) this.#write(command.write);
    else if ('interim' in command) this.#storage?.keepInterim(command.interim);
    else if ('request' in command) this.#network.send(command.request, (reply) => this.tell(reply));
    else if ('search' in command) this.#searcher.start(command.search, (found) => this.tell({ found }));
    else this.#export(command.export);
  }

  async #read() {
    const [reading, storage] = [this.#takeOver(), this.#storage];
    // A reading that waited in `tell` could be stale by its turn.
    const [read] = await Promise.all([reading, this.#engine && waitUnderCover(this.#engine.grow())]);
    if (storage === this.#storage) this.tell({ read });
  }

  /** @param {import('./types').Batch} batch */
  async #write(batch) {
    if (!this.#storage) return;
    const writing = (this.#lastWrite = this.#storage.write(batch));
    if (batch.is_lasting) askToPersist();
    const written = await writing;
    if (writing === this.#lastWrite) this.tell({ written });
  }

  /** @param {import('./types').Export} file */
  #export(file) {
    if (IS_WEB_VIEW) this.#listener.onNoDownloads();
    else download(file);
    queueMicrotask(() => this.tell({ exported: !IS_WEB_VIEW }));
  }
}
