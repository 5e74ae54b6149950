// The game as a web page, on plain HTTP: history, loading, language, links and searches.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { byClicks, continueRun, drawFigure, line } from '../support/player.js';
import { until } from '../support/waiting.js';
import { INSECURE_HOST, startDevice } from './support/device.js';
import { startSchool, startStaticHost } from './support/hosts.js';
import { solve, untilStored } from './support/playing.js';

async function openGame(t, options) {
  const school = await startSchool(t);
  const address = school.game.replace('127.0.0.1', INSECURE_HOST);
  const device = startDevice(t, options);
  const tab = await device.newTab();
  await tab.raw.goto(new URL('..', address).href);
  await tab.visit(address);
  return { tab, address, device, school };
}

async function reachPhaseTwo(tab) {
  await tab.enter('hanoi');
  await solve(tab, 'hanoi', 1);
  await tab.act('next');
  const page = await byClicks(tab, line('A-C A-B C-A'));
  await untilStored(tab, 'A-C A-B C-A');
  return page;
}

const isPaused = ({ actions }) => actions.includes('resume');
const isHome = ({ games }) => games.length === 2;
const atDepth = (tab, depth) =>
  until('the history', () => tab.evaluate((at) => history.state.depth === at, depth));

test('Back pauses, then goes home, then leaves the game', async (t) => {
  const { tab, address } = await openGame(t);
  await tab.act('help');
  await tab.press('Escape');
  await atDepth(tab, 0);
  await tab.enter('hanoi');
  await tab.evaluate(() => history.back());
  await tab.until('the pause', isPaused);
  await atDepth(tab, 1);
  await tab.evaluate(() => history.back());
  await tab.until('the home screen', isHome);
  await tab.evaluate(() => history.back());
  await tab.raw.waitForURL(new URL('..', address).href);
});

test('a reload returns to the same screen, and to a board paused', async (t) => {
  const { tab } = await openGame(t);
  await tab.act('settings');
  await tab.reload();
  assert.equal(await tab.screen(), 'settings');
  await tab.press('Escape');
  await atDepth(tab, 0);
  assert.ok(isHome(await tab.reload()));

  const { pieces } = await reachPhaseTwo(tab);
  assert.ok(isPaused(await tab.reload()));
  assert.deepEqual((await tab.act('resume')).pieces, pieces);
});

test("a reload does not restart a link's puzzle", async (t) => {
  const { tab, address } = await openGame(t);
  await tab.act('free-play', 'editor');
  const { fields } = await drawFigure(tab, ['b4', 'c4', 'd3', 'c5']);
  await tab.visit('about:blank');
  await tab.visit(`${address}#${fields['share-code']}`);
  const { pieces } = await byClicks(tab, ['b4-d4']);
  await untilStored(tab, 'b4-d4');
  await tab.reload();
  assert.deepEqual((await tab.act('resume')).pieces, pieces);
});

test('a hidden tab pauses', async (t) => {
  const { tab } = await openGame(t);
  await tab.enter('resta1');
  // A driven browser never hides a tab.
  await tab.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.deepEqual((await tab.until('the pause', isPaused)).pieces, {});
});

test('the language and the date follow the browser', async (t) => {
  const timezoneId = 'Pacific/Kiritimati';
  const { tab } = await openGame(t, { locale: 'en-GB', timezoneId });
  assert.match((await tab.page()).text, /Hanoi/);
  const day = () => new Date().toLocaleString('en', { timeZone: timezoneId, day: 'numeric' });
  const before = day();
  await tab.act('daily');
  const { text } = await tab.act('play-daily');
  assert.match(text, new RegExp(`\\b(${before}|${day()})\\b`));
});

test('a hostile or huge link gets a clear error, and loses nothing', async (t) => {
  const { tab, address } = await openGame(t);
  const { pieces } = await reachPhaseTwo(tab);
  const links = [
    'PINO-H000-0001-K2JX',
    `PINO-${'Z'.repeat(1_500_000)}`,
    '<img src=x onerror=alert(1)>',
    '%E0%A4%A%00',
  ];
  for (const link of links) {
    await tab.visit('about:blank');
    const { notices, text } = await tab.visit(`${address}#${link}`);
    assert.match(Object.keys(notices).join(), /^code-(mistyped|missing)$/, link.slice(0, 40));
    assert.doesNotMatch(text, /onerror|ZZZZ/);
    assert.equal(await tab.evaluate(() => location.href), address);
  }
  await tab.press('Escape');
  assert.deepEqual((await continueRun(tab, 'hanoi')).pieces, pieces);
});

test('a search that never ends holds up no input, and is cancelled', async (t) => {
  const host = await startStaticHost(t);
  host.intercept = (path, response) =>
    path.endsWith('/search-worker.js') &&
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('onmessage = () => { for (;;); };');
  const tab = await startDevice(t).open(host.game.replace('127.0.0.1', INSECURE_HOST));
  await tab.act('free-play', 'editor');
  const isSearcher = (worker) => worker.url().endsWith('/search-worker.js');
  const started = tab.raw.waitForEvent('worker', isSearcher);
  for (const hole of line('d4 c1 e7 a3 g5 b4 f4 d2 d6 c4 e4 d3 d5'))
    await tab.raw.tap(`[data-spot="${hole}"]`);
  await started;
  await tab.raw.waitForSelector('body[data-busy]');
  await tab.press('Escape');
  await until('the searchers to end', () => !tab.raw.workers().some(isSearcher));
});

test('while it loads there is a picture and progress, and a broken download says so', async (t) => {
  const host = await startStaticHost(t);
  let download;
  host.intercept = (path, response) => {
    if (!path.endsWith('.xz')) return false;
    const engine = readFileSync(join(host.site, path));
    (download = response)
      .writeHead(200, { 'content-length': engine.length })
      .write(engine.subarray(0, 100_000));
    return true;
  };
  const tab = await startDevice(t).newTab();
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

for (const file of ['js/screens/play.js', 'js/texts/pt/progress.js']) {
  test(`a Wi-Fi that drops ${file} gets a notice, a way home and a way to the board`, async (t) => {
    const host = await startStaticHost(t);
    host.intercept = (path, response) => path.endsWith(file) && response.destroy();
    const tab = await startDevice(t).open(host.game.replace('127.0.0.1', INSECURE_HOST));
    const { raw } = tab;
    async function tapUntil(button, shown) {
      await tab.idle();
      await raw.tap(button);
      await raw.waitForSelector(shown);
    }
    await tapUntil('[data-game="hanoi"]', '[data-notice="not-loaded"]');
    await tapUntil('[data-action="home"]', '[data-screen="home"]');
    await tapUntil('[data-action="help"]', '[data-screen="help"]');
    await tapUntil('[data-action="home"]', '[data-screen="home"]');
    await tapUntil('[data-game="hanoi"]', '[data-notice="not-loaded"]');

    host.intercept = () => false;
    await tapUntil('[data-action="reload"]', '[data-screen="play"]');
    assert.equal((await tab.page()).fields.phase, 1);
  });
}

test('a browser that cannot run the engine gets a line that says so', async (t) => {
  const host = await startStaticHost(t);
  const tab = await startDevice(t).newTab();
  await tab.raw.addInitScript(() => (WebAssembly.validate = () => false));
  await tab.raw.goto(host.game);
  await until('the line', async () => /navegador/.test(await tab.raw.innerText('body')));
  assert.ok(!host.asked.some((path) => path.endsWith('.xz')));
});
