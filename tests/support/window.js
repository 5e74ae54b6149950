// The app in its real window, driven as a player would: by clicks, keys and the page's attributes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { action, MIDDLES, onOffer, READ_PAGE, whenIdle } from './attributes.js';
import { built, scratchFolder } from './paths.js';
import { SPARE } from './sparing.js';
import { until } from './waiting.js';
import { keyActions, moveTo, PRESS, RELEASE, WebDriver } from './webdriver.js';

/** PINO_APP names another binary than the built one, such as an installed one. */
export const APP = process.env.PINO_APP ?? built('pino-a-pino');

export const spot = (name) => `[data-spot="${name}"]`;

/** Runs in the page: keeps what would otherwise only reach a console that nobody reads. */
function recordFaults() {
  const faults = (window.faults = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.effectiveDirective));
  console.error = (...parts) => faults.push(parts.join(' '));
}

export class App {
  /**
   * `home` holds the user's folders, `language` is the system's, `server` is PINO_RANKING_URL,
   * and `env` adds to the environment. A `spared` page neither paints nor sounds.
   */
  constructor(desktop, options = {}) {
    const { home = scratchFolder(), binary = APP, language = 'pt_BR', server = '', env, spared } = options;
    this.desktop = desktop;
    this.spared = spared;
    this.binary = binary;
    this.env = { ...desktop.environment(home), LANGUAGE: language, PINO_RANKING_URL: server, ...env };
    if (spared) this.env.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
    /** The app's data folder. */
    this.folder = join(this.env.XDG_DATA_HOME, 'com.pinoapino.jogos');
  }

  async start() {
    this.driver = await WebDriver.start(this.desktop, this.binary, this.env);
    const { program } = this.driver;
    this.pid = program.members().find(({ parent }) => parent === program.pid).pid;
    /** The X window. */
    this.window = await until('the window', async () => (await this.desktop.windowsOf(this.pid))[0]);
    await until('the focus', async () => (await this.desktop.activeWindow()) === this.window);
    await until('the page', () => this.evaluate(() => location.protocol !== 'about:'));
    await this.evaluate(recordFaults);
    if (this.spared) await this.evaluate(SPARE);
    await this.idle();
    return this;
  }

  /** `kill -9`, of the app and its web view. */
  async kill() {
    await this.driver?.program.stop();
  }

  /** Closes the window as its title bar's button does, and waits for the app to leave. */
  async quit() {
    await this.desktop.xdotool('windowactivate', '--sync', this.window, 'key', 'alt+F4');
    await until('the app to leave', () => this.driver.program.members().every(({ pid }) => pid !== this.pid));
    await this.kill();
  }

  async killAndStart() {
    await this.kill();
    return this.start();
  }

  async quitAndStart() {
    await this.quit();
    return this.start();
  }

  evaluate(work, ...args) {
    return this.driver.evaluate(work, ...args);
  }

  idle() {
    return this.evaluate(whenIdle);
  }

  /** What the page shows once it is idle: see attributes.js. Fails if the page has met a fault. */
  async page() {
    const { faults, ...page } = await this.evaluate(READ_PAGE);
    if (faults.length > 0) throw new Error(`the page failed: ${faults.join('; ')}`);
    return page;
  }

  /** Waits for a change that no input brings at once, and returns the page that shows it. */
  async until(what, shows) {
    let page;
    await until(what, async () => shows((page = await this.page()))).catch((cause) => {
      throw new Error(`${cause.message}; the page shows ${JSON.stringify(page)}`, { cause });
    });
    return page;
  }

  /** The first element on offer that matches, and holds `text` if that is given. */
  async find(selector, text = '') {
    const work = `(selector, text) => (${onOffer})(selector).find((e) => e.textContent.includes(text))`;
    const element = await this.evaluate(work, selector, text);
    if (element) return element;
    throw new Error(
      `${selector} ${text} is not on offer; the page shows ${JSON.stringify(await this.page())}`,
    );
  }

  /** Each of these acts, then returns the page. */
  async click(selector, text) {
    const element = await this.find(selector, text);
    // The driver does not scroll a box within the page.
    await this.evaluate((element) => element.scrollIntoView({ block: 'nearest' }), element);
    await this.driver.click(element);
    return this.page();
  }

  /** Clicks the buttons of these `data-action`s, in turn. */
  async act(...names) {
    let page;
    for (const name of names) page = await this.click(action(name));
    return page;
  }

  /** Enters a game's run from the home screen, past the phase's intro if there is one. */
  async enter(game) {
    const page = await this.click(`[data-game="${game}"]`);
    return page.actions.includes('start') ? this.act('start') : page;
  }

  /** Clicks the middle of each spot, without waiting in between. */
  async touch(...names) {
    const middles = await this.middles(names.map(spot));
    await this.driver.mouse(middles.flatMap((middle) => [moveTo(middle), PRESS, RELEASE]));
    return this.page();
  }

  /** Presses keys such as `h`, `Enter` or `Control+z`, without waiting in between. */
  async press(...keys) {
    await this.driver.keyboard(keys.flatMap(keyActions));
    return this.page();
  }

  /** Replaces what a text field holds. */
  async type(selector, text) {
    await this.click(selector);
    return this.press('Control+a', 'Backspace', ...text);
  }

  middles(selectors) {
    return this.evaluate(MIDDLES, selectors);
  }

  async screenshot(file) {
    writeFileSync(file, await this.driver.screenshot());
  }
}
