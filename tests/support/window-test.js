// Tests that each get a new user's app, on one desktop for the whole file.
import { after, test } from 'node:test';
import { Desktop } from './desktop.js';
import { IS_LONG } from './long.js';
import { writeSave } from './saves.js';
import { App } from './window.js';

let starting;

after(async () => (await starting)?.stop());

/**
 * Calls `body(app, t)` with the app on its first screen. `save` is put on disk beforehand, and the
 * other options are those of `App`. It is `spared` unless the test says otherwise or the run is long.
 */
export function windowTest(name, ...rest) {
  const [body, options] = rest.toReversed();
  test(name, async (t) => body(await openApp(t, options), t));
}

export async function openApp(t, { save, ...options } = {}) {
  const app = new App(await (starting ??= Desktop.start()), { spared: !IS_LONG, ...options });
  t.after(() => app.kill());
  if (save) writeSave(app.folder, save);
  return app.start();
}
