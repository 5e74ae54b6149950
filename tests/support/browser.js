// The page in Chromium, under the app's CSP, against the real engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { Bridge } from './bridge.js';
import { findProgram } from './find-program.js';
import { ROOT } from './paths.js';

// Every request is answered from ui/, so none reaches the network.
const ORIGIN = 'http://tauri.localhost';
const { csp } = JSON.parse(readFileSync(join(ROOT, 'tauri.conf.json'), 'utf8')).app.security;

export const DESKTOP = { viewport: { width: 1024, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The first has no toolbar to draw for each test, and so takes half the work. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function launchBrowser(args = []) {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', CHROMIUMS),
    args: ['--disable-gpu', '--disable-quic', ...args],
  });
}

/** Runs in the page: the part of Tauri's global that the page uses. */
function installTauri() {
  let channel;
  window.bridgePush = (view) => channel?.onmessage?.(view);
  const invoke = (command, args) => {
    channel = args.channel ?? channel;
    return window.bridgeInvoke(command, { ...args, channel: undefined });
  };
  class Channel {
    constructor(onmessage) {
      this.onmessage = onmessage;
    }
  }
  window.__TAURI__ = { core: { invoke, Channel } };
}

/**
 * Opens the app in a new browser context. `folder`, `language` and `server` go to the bridge,
 * `prepare(bridge)` runs before the page loads, and the other options are Playwright's.
 */
export async function openApp(browser, { folder, language, server, prepare, ...contextOptions } = {}) {
  const bridge = new Bridge({ folder, language, server });
  await prepare?.(bridge);
  const context = await browser.newContext({ ...DESKTOP, ...contextOptions });
  const page = await context.newPage();
  const sent = [];
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(ROOT, 'ui', pathname === '/' ? 'index.html' : pathname);
    const headers = { 'content-security-policy': csp };
    return route.fulfill({ path, headers }).catch(() => route.fulfill({ status: 404 }).catch(() => {}));
  });
  await page.exposeFunction('bridgeInvoke', (command, args) => {
    if (command === 'input') sent.push(args.input);
    return bridge.invoke(command, args);
  });
  await page.addInitScript(installTauri);
  const show = (view) => page.evaluate((view) => window.bridgePush(view), view);
  // A view can come while the page is closing.
  bridge.onPush = (view) => show(view).catch(() => {});
  // A backlog of inputs takes as long as the machine needs. Only a page that has stopped is stuck.
  async function idle() {
    const sentBefore = sent.length;
    await page.waitForSelector('body:not([data-busy])', { state: 'attached' }).catch((error) => {
      if (error.name !== 'TimeoutError' || sent.length === sentBefore) throw error;
      return idle();
    });
  }
  await page.goto(ORIGIN);
  await idle();
  return {
    page,
    bridge,
    /** The inputs that the page has sent. */
    sent,
    /** Exceptions and console errors of the page. */
    errors,
    /** Waits until the view of the last input is in the DOM. */
    idle,
    /** A short cut to a state: applies inputs behind the page's back, then shows the view. */
    async drive(...inputs) {
      await bridge.input(...inputs);
      await show(bridge.view);
      await idle();
      return bridge.view;
    },
    async close() {
      await context.close();
      await bridge.close();
    },
  };
}
