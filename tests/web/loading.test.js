// The way from an address to a first screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { readTree } from '../../packaging/web/files.js';
import { until } from '../support/waiting.js';
import { onPlainHttp, sharePhones } from './support/device.js';
import { SITE, startStaticHost } from './support/hosts.js';

const startPhone = sharePhones(after);

test('what a first board needs is under 450 kB, even from a host that has only gzip', () => {
  const files = readTree(SITE);
  const fetched = [...files.keys()].filter(
    (path) => !/\.(br|gz)$|^LICENCES|\.png$|atlas|rest\.xz|\/keys\//.test(path),
  );
  const bytes = fetched.reduce((sum, path) => sum + (files.get(`${path}.gz`) ?? files.get(path)).length, 0);
  assert.ok(bytes < 450_000, `${bytes} bytes`);
});

test('while it loads there is a picture and progress, and a broken download says so', async (t) => {
  const host = await startStaticHost(t);
  let download;
  host.intercept = (path, response) => {
    if (!path.endsWith('/opening.xz')) return false;
    const engine = readFileSync(join(host.site, path));
    (download = response)
      .writeHead(200, { 'content-length': engine.length })
      .write(engine.subarray(0, 100_000));
    return true;
  };
  const tab = await (await startPhone(t)).newTab();
  await tab.raw.goto(host.game, { waitUntil: 'commit' });
  await until('the picture and the bar', () =>
    tab.evaluate(() => {
      const [picture, bar] = document.querySelectorAll('#loading > *');
      return picture?.naturalWidth > 0 && bar.value === 100_000 && bar.position < 1;
    }),
  );
  download.destroy();
  await tab.raw.waitForSelector('[data-notice="not-loaded"]');
  host.intercept = () => false;
  await tab.raw.tap('[data-action="reload"]');
  await tab.raw.waitForSelector('[data-screen="home"]');
  await tab.raw.waitForSelector('#loading', { state: 'detached' });
});

test('a Wi-Fi that drops the script gets a notice, and one that drops later stops no screen', async (t) => {
  const host = await startStaticHost(t);
  host.intercept = (path, response) => path.endsWith('/game.js') && response.destroy();
  const tab = await (await startPhone(t)).newTab();
  await tab.raw.goto(onPlainHttp(host.game));
  await tab.raw.waitForSelector('[data-notice="not-loaded"]');
  host.intercept = () => false;
  await tab.reload();
  await tab.act('ranking', 'home');
  host.stop();
  for (const name of ['learn', 'daily', 'settings']) {
    await tab.act(name);
    assert.equal(await tab.screen(), name);
    await tab.act('home');
  }
  assert.equal((await tab.enter('hanoi')).fields.phase, 1);
});

test('a browser that cannot run the engine is told to update, and fetches none', async (t) => {
  const host = await startStaticHost(t);
  const page = readFileSync(join(SITE, 'index.html'), 'utf8');
  const browsers = {
    'no vectors or references': {
      script: () =>
        (WebAssembly.Module = function () {
          throw new WebAssembly.CompileError('invalid value type');
        }),
    },
    "no 'wasm-unsafe-eval'": { html: page.replace("'wasm-unsafe-eval'", '') },
    'vectors that miscount': { userAgent: 'Mozilla/5.0 (iPhone) Version/16.5 Mobile/15E148 Safari/604.1' },
  };
  for (const [name, { script = () => {}, html = page, userAgent }] of Object.entries(browsers)) {
    host.intercept = (path, response) =>
      path === '/' && response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    const { raw } = await (await startPhone(t, { userAgent })).newTab();
    await raw.addInitScript(script);
    await raw.goto(host.game);
    assert.match(await raw.innerText('body'), /navegador mais novo/, name);
  }
  assert.ok(!host.asked.some((path) => path.endsWith('.xz')));
});

test('a browser that turns the whole engine down is told to update too', async (t) => {
  const { raw } = await (await startPhone(t)).newTab();
  await raw.addInitScript(() => (WebAssembly.compile = WebAssembly.compile.bind(null, new Uint8Array(8))));
  await raw.goto((await startStaticHost(t)).game);
  await raw.waitForSelector('#too-old');
});
