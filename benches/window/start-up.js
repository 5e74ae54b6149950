// Start-up as a player sees it, with no driver attached: from the process's start until the
// display's pixels show the finished first screen.
import { openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../tests/support/waiting.js';

const ROWS = 40;
const EVERY_NTH_PIXEL = 6;
const SETTLE_MS = 3000;
/** A colour may be this far off, on this share of the pixels that are looked at. */
const TOLERANCE = 16;
const SHARE_OFF = 0.01;

/** Returns a function that samples the green of an area, from the file that Xvfb draws in. */
function watchDisplay(folder) {
  const file = openSync(join(folder, 'Xvfb_screen0'));
  const header = Buffer.alloc(100);
  readSync(file, header);
  // An XWD file: its header, its colour map of 12 bytes an entry, then rows of 4-byte pixels.
  const pixelsAt = header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
  const rowBytes = header.readUInt32BE(48);
  const row = Buffer.alloc(rowBytes);
  return ({ x, y, width, height }) => {
    const greens = [];
    for (let index = 0; index < ROWS; index++) {
      readSync(file, row, 0, rowBytes, pixelsAt + rowBytes * (y + Math.floor((index * height) / ROWS)));
      for (let column = x; column < x + width; column += EVERY_NTH_PIXEL) greens.push(row[4 * column + 1]);
    }
    return greens;
  };
}

function looksLike(seen, wanted) {
  return (
    seen.filter((green, index) => Math.abs(green - wanted[index]) > TOLERANCE).length <=
    SHARE_OFF * seen.length
  );
}

/**
 * Starts `app` once, to warm the caches and learn its first screen. Returns a function that times
 * another start, in milliseconds.
 */
export async function startUpTimer({ desktop, binary, env }, displayFolder) {
  const sample = watchDisplay(displayFolder);
  const first = desktop.launch(binary, [], env);
  const window = await first.until('its window', async () => (await desktop.windowsOf(first.pid))[0]);
  await sleep(SETTLE_MS);
  const area = await desktop.geometry(window);
  const finished = sample(area);
  await first.stop();

  return async () => {
    await until('an empty display', () => !looksLike(sample(area), finished));
    const started = performance.now();
    const program = desktop.launch(binary, [], env);
    await until('the first screen', () => looksLike(sample(area), finished), { everyMs: 5 });
    const ms = performance.now() - started;
    await program.stop();
    return ms;
  };
}
