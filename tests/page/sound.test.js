// The synthesised sounds, on the browser's real audio.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { practice } from '../support/inputs.js';
import { until } from '../support/waiting.js';
import { atRest, openBoard } from './support/board.js';

/** A page keeps its audio device, from one instance of the app to the next. */
const UNHEARD = { ownTab: true };
const piece = { id: 1, size: 1 };

const EVENTS = [
  ...['lifted', 'put-back'].map((kind) => ({ kind, spot: 'A', piece })),
  ...['moved', 'undone', 'solved'].map((kind) => ({ kind, step: 'A-C', piece })),
  { kind: 'refused', spot: null },
  { kind: 'hinted' },
  { kind: 'set-up' },
  { kind: 'drawn', spot: 'd4', filled: true },
];

/** Keeps the page's real audio context where a test can see it, and counts its tones. */
function listen({ page }) {
  return page.evaluate(() => {
    window.tones = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      createBufferSource() {
        window.tones++;
        return super.createBufferSource();
      }
    };
  });
}

/** Calls a function of the sound module, and says how many tones it started at once. */
function tonesOf({ page }, name, ...args) {
  return page.evaluate(
    async ([name, args]) => {
      const sound = await import('/js/sound.js');
      const before = window.tones;
      sound[name](...args);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));
      return window.tones - before;
    },
    [name, args],
  );
}

test('every event and fanfare sounds, and the device is let go afterwards', async (t) => {
  const app = await openBoard(t, practice('hanoi', 1), UNHEARD);
  await listen(app);
  await app.page.click('[data-spot="A"]');
  await app.page.waitForFunction(() => window.audio);
  // A sound that would come late is skipped, so a busy machine may need another try.
  for (const game of ['hanoi', 'resta1']) {
    for (const event of EVENTS) {
      assert.ok(await until(`${game}'s ${event.kind}`, () => tonesOf(app, 'playEvent', event, game)));
    }
  }
  for (const kind of ['phase', 'run'])
    assert.ok(await until(kind, () => tonesOf(app, 'playFanfare', kind, 3)));
  await app.page.waitForFunction(() => window.audio.state === 'suspended');
});

test('a muted game never opens the device', async (t) => {
  const app = await openBoard(t, [{ type: 'set-muted', muted: true }, ...practice('hanoi', 1)], UNHEARD);
  await listen(app);
  await app.page.click('[data-spot="A"]');
  await atRest(app);
  assert.equal(await app.page.evaluate(() => window.audio), undefined);
});

for (const [fault, breakAudio] of Object.entries({
  'has no Web Audio': () => delete window.AudioContext,
  'refuses to start': () => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => Promise.reject(new DOMException('no device', 'InvalidStateError'));
  },
})) {
  test(`a device that ${fault} plays in silence`, async (t) => {
    const app = await openBoard(t, practice('hanoi', 1), UNHEARD);
    await app.page.evaluate(breakAudio);
    for (const peg of 'AC') await app.page.click(`[data-spot="${peg}"]`);
    await atRest(app);
    assert.equal(app.bridge.view.screen.moves, 1);
    assert.deepEqual(app.errors, []);
  });
}
