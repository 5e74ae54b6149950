import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Bridge } from '../support/bridge.js';
import { IS_LONG } from '../support/long.js';
import { scratchFolder } from '../support/paths.js';
import { seeded } from '../support/seeded.js';
import { nextStep, progressOf, STEPS_PER_RUN } from './runner.js';

const MOST_KILLS = 1000;
const KILLS = IS_LONG ? MOST_KILLS : 60;
// A fresh folder now and then, so that first writes are hit too.
const KILLS_PER_FOLDER = 50;

test(`${KILLS} kills at random moments lose no finished phase and no queued run`, async (t) => {
  const { fraction: random } = seeded(1697);
  let folder;
  let shown = 0;
  let inMidWrite = 0;
  let runsQueued = 0;
  let bridge;
  t.after(() => bridge.kill());
  const hasMetAll = () => inMidWrite > 0 && runsQueued > 0;
  for (let kill = 0; kill < (hasMetAll() ? KILLS : MOST_KILLS); kill++) {
    if (kill % KILLS_PER_FOLDER === 0) [folder, shown] = [scratchFolder(), 0];
    bridge = new Bridge({ folder });
    const found = await progressOf(bridge);
    assert.equal(bridge.view.alert, null, `start ${kill}`);
    // The step under way may have reached the disk without being shown.
    assert.ok(found === shown || found === shown + 1, `start ${kill} found ${found} steps of ${shown}`);
    shown = found;

    // Most kills are aimed at the writes of a step's last input; the rest fall anywhere.
    const aimed = random() < 0.8;
    const killSoon = (withinMs) => {
      const [doomed, at] = [bridge, performance.now() + random() * withinMs];
      const check = () => (performance.now() < at ? setImmediate(check) : doomed.kill());
      check();
    };
    if (!aimed) killSoon(40);
    // Where a write outlasts the aim, a kill at every first step would let no run be finished.
    const target = shown + (kill % 2);
    try {
      for (;;) {
        await nextStep(bridge, shown, () => aimed && shown === target && killSoon(12));
        runsQueued += Number(++shown % STEPS_PER_RUN === 0);
      }
    } catch (error) {
      if (!bridge.killed) throw error;
    }
    await bridge.close();
    inMidWrite += Number(existsSync(join(folder, 'save.staging.json')));
  }
  t.diagnostic(`${inMidWrite} starts met a staging file; at least ${runsQueued} runs were queued`);
  assert.ok(hasMetAll(), 'the kills met writes and finished runs');
});
