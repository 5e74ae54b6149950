// Chromium as a phone: a whole browser, whose profile outlives a kill, or a quicker share of one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUMS, launchBrowser } from '../../support/browser.js';
import { IS_LONG } from '../../support/long.js';
import { scratchFolder } from '../../support/paths.js';
import { Program } from '../../support/programs.js';
import { SPARE } from '../../support/sparing.js';
import { until } from '../../support/waiting.js';
import { findProgram } from '../../support/find-program.js';
import { Tab } from './tab.js';

/** Loopback counts as a secure origin. Chromium finds it under this name too, which does not. */
export const INSECURE_HOST = 'escola.test';

export const onPlainHttp = (address) => address.replace('127.0.0.1', INSECURE_HOST);

const NAMING = `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`;
const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: 'pt-BR',
  reducedMotion: 'reduce',
};

async function newTabIn(context, hasTouch, spared) {
  const page = await context.newPage();
  if (spared) await page.addInitScript(`(${SPARE})()`);
  return Tab.open(page, hasTouch);
}

export class Device {
  #folder = scratchFolder();
  #spared;
  /** Playwright's context, while the browser runs. */
  context;

  /**
   * `within` is a command to start the browser under, and `preferences` are Chromium's. A `bare` browser
   * may be the headless shell, which has no preferences and installs nothing. A `spared` one neither paints
   * nor sounds. The other options are Playwright's.
   */
  constructor({ within = [], preferences, bare, spared, ...options } = {}) {
    this.#spared = spared;
    const path = findProgram('CHROMIUM', CHROMIUMS.slice(bare ? 0 : 1));
    // Playwright does not tell the process's id, which a kill needs.
    const script = `#!/bin/sh\necho $$ >'${this.#folder}/pid'\nexec ${within.join(' ')} '${path}' "$@"\n`;
    const executablePath = join(this.#folder, 'browser');
    writeFileSync(executablePath, script, { mode: 0o755 });
    if (preferences) {
      mkdirSync(join(this.#folder, 'profile/Default'), { recursive: true });
      writeFileSync(join(this.#folder, 'profile/Default/Preferences'), JSON.stringify(preferences));
    }
    this.options = {
      ...PHONE,
      args: ['--disable-gpu', '--disable-quic', NAMING],
      executablePath,
      ...options,
    };
  }

  /** A new tab, with nothing in it. The browser starts if it is not running. */
  async newTab() {
    this.context ??= await chromium.launchPersistentContext(join(this.#folder, 'profile'), this.options);
    this.context.setDefaultTimeout(60_000);
    return newTabIn(this.context, this.options.hasTouch, this.#spared);
  }

  /** A new tab, once the game at `address` is on show. */
  async open(address) {
    const tab = await this.newTab();
    await tab.visit(address);
    return tab;
  }

  /** `kill -9` of the whole browser. */
  async kill() {
    if (!this.context) return;
    this.context = undefined;
    const pid = Number(readFileSync(join(this.#folder, 'pid'), 'utf8'));
    process.kill(-pid, 'SIGKILL');
    await until('the browser to end', () => Program.prototype.members.call({ pid }).length === 0);
  }

  /** Leaves the browser in good order. */
  async quit() {
    await this.context?.close();
    this.context = undefined;
  }
}

/** A device that is switched off when the test ends. It is spared unless the run is long. */
export function startDevice(t, options) {
  const device = new Device({ spared: !IS_LONG, ...options });
  t.after(() => device.kill());
  return device;
}

let launching;

/** One browser for all the tests of a process, given node:test's `after`. It starts with its first context. */
export function shareBrowser(after) {
  after(async () => (await launching)?.close());
  return {
    newContext: async (options) => (await (launching ??= launchBrowser([NAMING]))).newContext(options),
  };
}

/**
 * Returns a function that makes a phone in the shared browser, with storage of its own in memory, and with
 * Playwright's `options`. A test that takes a screenshot adds `spared: false`.
 */
export function sharePhones(after) {
  const browser = shareBrowser(after);
  return async (t, { spared = !IS_LONG, ...options } = {}) => {
    const context = await browser.newContext({ ...PHONE, ...options });
    t.after(() => context.close());
    const newTab = () => newTabIn(context, options.hasTouch ?? true, spared);
    return { context, newTab, open: Device.prototype.open };
  };
}
