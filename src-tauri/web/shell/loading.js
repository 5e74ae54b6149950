// The first script to run: fetches the engine and the game, under a picture and a bar.

/** @import { InstallPrompt, Parts } from './types' */
import { cover, showFailure } from './cover.js';
import { build, fetchOpening } from './parts.js';

// The game is another bundle, and has to share these with this one.
export { showFailure, waitUnderCover } from './cover.js';
export { fetchWhole } from './parts.js';

/** The smallest module with a vector and a reference, both of which the engine needs. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0);
/** Safari 16.4 and 16.5 take vector instructions, and are reported to get them wrong. */
const MISCOUNTS = /Version\/16\.[45]\b|OS 16_[45]\b/;
const HEAD_START_MS = 500;

function isSupported() {
  let hasModuleWorkers = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      hasModuleWorkers = true;
      throw new Error('the option was read');
    },
  };
  try {
    new Worker('', options).terminate();
  } catch {
    // Reading the option was all that was wanted.
  }
  try {
    // Compiling it also finds a browser that does not know the policy's 'wasm-unsafe-eval'.
    new WebAssembly.Module(PROBE);
  } catch {
    return false;
  }
  return hasModuleWorkers && !MISCOUNTS.test(navigator.userAgent);
}

/** @returns {Promise<string | null>} */
async function fetchServer() {
  const response = await fetch('ranking.json');
  const { url } = await response.json();
  return url && new URL(url, document.baseURI).href;
}

/** Without a service worker, this is what lets play go on when the Wi-Fi drops. */
function fetchTheRest() {
  for (const path of build.later) {
    fetch(new URL(`../${path}`, import.meta.url))
      .then((response) => response.blob())
      .catch(() => {});
  }
}

/** Resolves a moment after the first screen, when downloads no longer compete with a first board. */
export const settledIn = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-screen]')) return;
    observer.disconnect();
    cover.remove();
    setTimeout(resolve, HEAD_START_MS);
  });
  observer.observe(document.body, { childList: true, subtree: true });
}).then(fetchTheRest);

/** @returns {Promise<never>} */
function showTooOld() {
  cover.remove();
  document.documentElement.classList.add('is-too-old');
  return new Promise(() => {});
}

/** @returns {Promise<Parts>} */
async function load() {
  if (!isSupported()) return showTooOld();
  cover.classList.add('has-begun');
  try {
    const [module, server] = await Promise.all([fetchOpening(), fetchServer(), import('../js/main.js')]);
    return { module, server };
  } catch (error) {
    // The engine came whole, so trying again would not help.
    if (error instanceof WebAssembly.CompileError) return showTooOld();
    console.error(error);
    showFailure('notLoaded');
    return new Promise(() => {});
  }
}

export const loaded = load();

/** A browser may offer to install the game before the game has come. @type {Promise<InstallPrompt>} */
export const firstInstallPrompt = new Promise((resolve) => {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    resolve(/** @type {InstallPrompt} */ (event));
  });
});
