import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/paths.js';

const SCENARIOS = fileURLToPath(new URL('disk-scenarios.js', import.meta.url));

/** Runs a scenario in a mount namespace of its own, so that its mounts end with it. */
function inOwnMounts(scenario) {
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const command = [...asRoot, '--mount', process.execPath, SCENARIOS, scenario, scratchFolder()];
  return JSON.parse(execFileSync('unshare', command, { encoding: 'utf8', timeout: 60_000 }));
}

for (const [scenario, alert] of [
  ['fills-up', 'disk-full'],
  ['full-at-start', 'disk-full'],
  ['turns-read-only', 'disk-read-only'],
  ['read-only-at-start', 'disk-read-only'],
]) {
  test(`${scenario}: play goes on, the player is told, and saving resumes`, () => {
    assert.deepEqual(inOwnMounts(scenario), { alert, savedMeanwhile: 2, savedAfterwards: 3 });
  });
}
