// WebKitGTK's MiniBrowser: Safari's engine, with its page cache and its IndexedDB. Under a driver it
// keeps its storage in memory, so it cannot show what outlives a kill.
import { Desktop } from '../../support/desktop.js';
import { IS_LONG } from '../../support/long.js';
import { SPARE } from '../../support/sparing.js';
import { WebDriver } from '../../support/webdriver.js';
import { App } from '../../support/window.js';
import { recordFaults, Tab } from './tab.js';

class WebKitTab extends Tab {
  #browser;
  #handle;

  constructor(browser, handle) {
    super();
    [this.#browser, this.#handle] = [browser, handle];
    const inThisTab =
      (method) =>
      async (...args) => {
        await this.bringToFront();
        return browser.driver[method](...args);
      };
    const methods = ['send', 'evaluate', 'click', 'keyboard', 'mouse', 'screenshot'];
    this.driver = Object.fromEntries(methods.map((method) => [method, inThisTab(method)]));
  }

  evaluate = App.prototype.evaluate;
  click = App.prototype.click;
  touch = App.prototype.touch;
  press = App.prototype.press;
  type = App.prototype.type;
  screenshot = App.prototype.screenshot;

  async #navigate(command, body = {}) {
    await this.driver.send('POST', command, body);
    await this.evaluate(recordFaults);
    if (!IS_LONG) await this.evaluate(SPARE);
    return this.page();
  }

  visit(url) {
    return this.#navigate('/url', { url });
  }

  reload() {
    return this.#navigate('/refresh');
  }

  back() {
    return this.#navigate('/back');
  }

  /** The driver can only speak to the tab in front. */
  async bringToFront() {
    if (this.#browser.front === this) return;
    await this.#browser.driver.send('POST', '/window', { handle: this.#handle });
    this.#browser.front = this;
  }

  close() {
    return this.driver.send('DELETE', '/window');
  }
}

export class WebKit {
  #desktop;
  driver;
  front;

  async #start() {
    this.#desktop = await Desktop.start({ width: 800, height: 720 });
    const env = { ...this.#desktop.environment(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    // With no program named, the driver starts the MiniBrowser that it came with.
    this.driver = await WebDriver.start(this.#desktop, process.env.MINIBROWSER, env, ['--automation']);
  }

  async newTab() {
    if (!this.driver) await this.#start();
    // The first window stays empty: closing the last one would end the session.
    this.blank ??= new WebKitTab(this, await this.driver.send('GET', '/window'));
    const { handle } = await this.blank.driver.send('POST', '/window/new', { type: 'window' });
    return new WebKitTab(this, handle);
  }

  async open(address) {
    const tab = await this.newTab();
    await tab.visit(address);
    return tab;
  }

  async kill() {
    await this.#desktop?.stop();
  }
}
