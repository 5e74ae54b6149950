// A finger on a cheap phone: from a tap to its frame, and the frames of a drag and of a win.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser, PHONE } from '../../tests/support/browser.js';
import { practise } from '../../tests/support/player.js';
import { GAMES } from '../../tests/support/solutions.js';
import { spot } from '../../tests/support/window.js';
import { Tab } from '../../tests/web/support/tab.js';

const CHEAP_PHONE = { ...PHONE, viewport: { width: 360, height: 700 }, deviceScaleFactor: 2 };
const SLOWDOWN = 6;
const TAPS = 30;
/** A finger's own pace. The pieces are at rest again by each tap. */
const [DOWN_MS, BETWEEN_MS] = [80, 700];
const FRAME_MS = 1000 / 60;
const DRAG_STEPS = 120;
/** The last move, the stars and the confetti. */
const WIN_MS = 3400;
const SETTLE_MS = 3000;
/** Each game's last phase: 8 discs, and the full board. */
const LARGEST = { hanoi: 6, resta1: 7 };
const ONE_BUTTON = `<meta name="viewport" content="width=device-width" />
  <button style="width: 100%; height: 90vh" onpointerup="this.textContent++">0</button>`;

/** Runs in the page: times each pointer event that changes it, until the next frame is painted. */
function timeTaps() {
  let struckAt = null;
  window.tapTimes = [];
  for (const type of ['pointerdown', 'pointerup'])
    addEventListener(type, ({ timeStamp }) => (struckAt = timeStamp), true);
  const spots = document.querySelector('.board-spots');
  new MutationObserver(() => {
    const since = struckAt;
    struckAt = null;
    if (since === null) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.tapTimes.push(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(spots ?? document.body, { subtree: true, childList: !spots, attributeFilter: ['data-pieces'] });
}

/** Runs in the page. */
function noteFrames() {
  const frames = (window.frameTimes = []);
  requestAnimationFrame(function note(at) {
    frames.push(at);
    if (window.frameTimes === frames) requestAnimationFrame(note);
  });
}

/** Runs `work` on a slowed phone's tab, once `prepare` has set it up at full speed. */
async function onSlowPhone(prepare, work) {
  const browser = await launchBrowser();
  try {
    const tab = await Tab.open(await browser.newPage(CHEAP_PHONE), true);
    await prepare(tab);
    const session = await tab.raw.context().newCDPSession(tab.raw);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await sleep(SETTLE_MS);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    return await work(tab, touch);
  } finally {
    await browser.close();
  }
}

const atLargest = (address, game) => (tab) =>
  tab.visit(address).then(() => practise(tab, game, LARGEST[game]));
const spotsOf = (game) => GAMES[game].solution(LARGEST[game]).flatMap((move) => move.split('-'));

async function tap(touch, point) {
  await Promise.all([touch('touchStart', point), sleep(DOWN_MS)]);
  await touch('touchEnd');
}

async function tapEach(tab, touch, points) {
  await tab.evaluate(timeTaps);
  for (const point of points) await tap(touch, point).then(() => sleep(BETWEEN_MS));
  const times = await tab.evaluate(() => window.tapTimes);
  if (times.length !== points.length)
    throw new Error(`${times.length} of ${points.length} taps were answered`);
  return times;
}

/** Milliseconds, for each tap. */
export const tapsOnBoard = (address, game) =>
  onSlowPhone(atLargest(address, game), async (tab, touch) =>
    tapEach(tab, touch, await tab.middles(spotsOf(game).slice(0, TAPS).map(spot))),
  );

export const tapsOnButton = () =>
  onSlowPhone(
    (tab) => tab.raw.setContent(ONE_BUTTON),
    (tab, touch) => tapEach(tab, touch, Array(TAPS).fill({ x: 180, y: 300 })),
  );

/** Of the frames that a screen of 60 Hz has time for during `work`, the share that the page made. */
async function shareOnTime(tab, work) {
  await tab.evaluate(noteFrames);
  await work();
  const frames = await tab.evaluate(() => window.frameTimes);
  return (frames.length - 1) / Math.round((frames.at(-1) - frames[0]) / FRAME_MS);
}

export const framesOfDrag = (address, game) =>
  onSlowPhone(atLargest(address, game), async (tab, touch) => {
    const [from, to] = await tab.middles(spotsOf(game).slice(0, 2).map(spot));
    await touch('touchStart', from);
    await sleep(BETWEEN_MS);
    return shareOnTime(tab, async () => {
      const moves = [];
      for (let step = 1; step <= DRAG_STEPS; step++) {
        const way = Math.sin(step / 10) ** 2;
        moves.push(
          touch('touchMove', { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way }),
        );
        await sleep(FRAME_MS);
      }
      await Promise.all(moves);
    });
  });

export function framesOfWin(address, game) {
  const spots = spotsOf(game);
  const allButLast = (tab) => atLargest(address, game)(tab).then(() => tab.touch(...spots.slice(0, -1)));
  return onSlowPhone(allButLast, async (tab, touch) => {
    const [last] = await tab.middles([spot(spots.at(-1))]);
    const share = await shareOnTime(tab, () => tap(touch, last).then(() => sleep(WIN_MS)));
    if ((await tab.page()).screen !== 'result') throw new Error('the last tap did not win');
    return share;
  });
}
