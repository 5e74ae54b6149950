// The page in Chromium, under the app's CSP, against the real engine.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { whenIdle } from './attributes.js';
import { Bridge } from './bridge.js';
import { findProgram } from './find-program.js';
import { ROOT } from './paths.js';

const { csp } = JSON.parse(readFileSync(join(ROOT, 'tauri.conf.json'), 'utf8')).app.security;

export const DESKTOP = { viewport: { width: 1024, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** The first has no toolbar to draw for each test, and so takes half the work. */
export const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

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
    // As text, which Playwright carries with far less work than an object.
    return window.bridgeInvoke(location.search, command, { ...args, channel: undefined }).then(JSON.parse);
  };
  class Channel {
    constructor(onmessage) {
      this.onmessage = onmessage;
    }
  }
  window.__TAURI__ = { core: { invoke, Channel } };
}

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** Serves ui/ on loopback for as long as this process lives, with `main`, if given, for its main.js. */
async function serveFiles(main) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const path = join(ROOT, 'ui', pathname === '/' ? 'index.html' : pathname);
    const body = (pathname === '/js/main.js' && main) || (await readFile(path).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': csp,
      'cache-control': 'max-age=3600',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  // The app's own host on Windows and Android. Chromium takes it for loopback.
  return `http://tauri.localhost:${server.address().port}`;
}

/** A tab in a context of its own, into which one app after another can be loaded. */
export async function openTab(browser, { main, ...contextOptions }) {
  const origin = await serveFiles(main);
  const context = await browser.newContext({ ...DESKTOP, ...contextOptions });
  const page = await context.newPage();
  let app;
  let loads = 0;
  page.on('pageerror', (error) => app.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()));
  await page.exposeFunction('bridgeInvoke', (from, command, args) => {
    // A page that is on its way out still asks for a pause.
    if (from !== `?${loads}` || !app.bridge.isOpen) return new Promise(() => {});
    if (command === 'input') app.sent.push(args.input);
    return app.bridge.invoke(command, args).then(JSON.stringify);
  });
  await page.addInitScript(installTauri);
  const push = (view) => `window.bridgePush(${JSON.stringify(view)})`;
  const idle = () => page.evaluate(whenIdle);

  /** `navigate` brings the page to an address, and starts the app there. */
  async function load(bridge, navigate = (address) => page.goto(address)) {
    app = {
      page,
      bridge,
      /** The inputs that the page has sent. */
      sent: [],
      /** Exceptions and console errors of the page. */
      errors: [],
      /** Waits until the view of the last input is in the DOM. */
      idle,
      /** A short cut to a state: applies inputs behind the page's back, then shows the view. */
      async drive(...inputs) {
        await page.evaluate(`${push(await bridge.input(...inputs))}, (${whenIdle})()`);
        return bridge.view;
      },
    };
    // A view can come while the page is closing.
    bridge.onPush = (view) => page.evaluate(push(view)).catch(() => {});
    await navigate(`${origin}/?${++loads}`);
    await idle();
    return app;
  }
  return { page, load, close: () => context.close() };
}

/** The app in a new tab. `folder`, `language` and `server` go to the bridge, and the rest to Playwright. */
export async function openApp(browser, { folder, language, server, ...contextOptions } = {}) {
  const tab = await openTab(browser, contextOptions);
  const app = await tab.load(new Bridge({ folder, language, server }));
  return { ...app, close: () => tab.close().then(() => app.bridge.close()) };
}
