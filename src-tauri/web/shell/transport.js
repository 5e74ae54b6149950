// The page's way to the engine in a browser. It takes the place of ui/js/transport.js.

import { createExtras } from './extras/index.js';
import { Host } from './host.js';
import { loaded } from './loading.js';

/** @type {Host} */
let host;
/** @type {ReturnType<typeof createExtras>} */
let extras;
/** @type {import('../js/types').App} */
let page;

/** @type {import('../js/types').Transport} */
export const transport = {
  async connect(onView) {
    host = new Host(await loaded, {
      onView,
      onWait: page.holdUntil,
      onNoDownloads: () => extras.open('no-downloads'),
    });
    return host.start();
  },
  input: (input) => host.input(input),
  extend: (app) => (extras = createExtras((page = app), () => host)),
};
