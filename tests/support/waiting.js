import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `look` gives something truthy, and returns it. The limit is only there to end a failure. */
export async function until(what, look, { seconds = 60, everyMs = 20 } = {}) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const seen = await look();
    if (seen) return seen;
    if (performance.now() > deadline) throw new Error(`waited ${seconds} s for ${what}`);
    await sleep(everyMs);
  }
}
