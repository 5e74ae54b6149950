// What an app's processes use: the shell, the web process and the network process together.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { statOf } from '../../tests/support/programs.js';

/** /proc counts time in hundredths of a second. */
const TICK_MS = 10;

function pidsOf(app) {
  const { program } = app.driver;
  return program
    .members()
    .map(({ pid }) => pid)
    .filter((pid) => pid !== program.pid);
}

const total = (app, measure) => pidsOf(app).reduce((sum, pid) => sum + measure(pid), 0);

/** In MiB. `Pss_Anon` leaves out the libraries, whose share changes as other programs come and go. */
export function pss(app, part = 'Pss') {
  const line = new RegExp(`^${part}:\\s+(\\d+)`, 'm');
  return total(app, (pid) => readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(line)[1] / 1024);
}

/** The milliseconds of CPU that the app uses in the next `ms`. */
export async function cpuOver(app, ms) {
  const used = () =>
    TICK_MS *
    total(app, (pid) =>
      statOf(pid)
        .slice(11, 13)
        .map(Number)
        .reduce((user, system) => user + system),
    );
  const before = used();
  await sleep(ms);
  return used() - before;
}
