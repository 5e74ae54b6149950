// The first script to run: fetches the engine and the game, under a picture and a bar.

/** @import { Build, InstallPrompt, Parts, Whole } from './types' */
import { XzReadableStream } from 'xz-decompress';
import words from './words.js';

/** The smallest module with a vector and a reference, both of which the engine needs. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0);
/** Safari 16.4 and 16.5 take vector instructions, and are reported to get them wrong. */
const MISCOUNTS = /Version\/16\.[45]\b|OS 16_[45]\b/;
const HEAD_START_MS = 500;

const cover = /** @type {HTMLElement} */ (document.getElementById('loading'));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector('progress'));
/** @type {Build} */
const build = JSON.parse(document.getElementById('build')?.textContent ?? '');
const language = navigator.language.toLowerCase().startsWith('pt') ? 'pt' : 'en';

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

/** Unpacks a file as it comes. Most hosts have only gzip, which is 30% larger. @param {string} name */
async function fetchPacked(name) {
  const { ok, status, body } = await fetch(new URL(name, import.meta.url));
  if (!ok || !body) throw new Error(`${name} was answered with ${status}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      bar.value += piece.length;
      onward.enqueue(piece);
    },
  });
  return new Response(new XzReadableStream(body.pipeThrough(counter))).arrayBuffer();
}

/** @type {ArrayBuffer} */
let opening;
/** @type {Promise<Whole> | undefined} */
let whole;

/** @returns {Promise<Whole>} */
async function joinParts() {
  Object.assign(bar, { value: build.openingBytes, max: build.wholeBytes });
  const [rest, atlas] = await Promise.all(['rest.xz', 'atlas.xz'].map(fetchPacked));
  const [bytes, first] = [new Uint8Array(rest), new Uint8Array(opening)];
  for (let at = 0; at < bytes.length; at++) bytes[at] ^= first[at];
  return { module: await WebAssembly.compile(bytes), atlas: new Uint8Array(atlas) };
}

/** The whole engine and Resta 1's atlas, which no first board needs. After a failure, the next call tries again. */
export function fetchWhole() {
  whole ??= joinParts();
  whole.catch(() => (whole = undefined));
  return whole;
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

/**
 * Puts what went wrong in the page's place, with a way to try again.
 * @param {'notLoaded' | 'stopped'} failure
 */
export function showFailure(failure) {
  const line = Object.assign(document.createElement('p'), { textContent: words[language][failure] });
  line.setAttribute('role', 'alert');
  line.dataset.notice = failure === 'stopped' ? 'stopped' : 'not-loaded';
  const again = Object.assign(document.createElement('button'), {
    className: 'button green',
    textContent: words[language].again,
    onclick: () => location.reload(),
  });
  again.dataset.action = 'reload';
  cover.replaceChildren(/** @type {Element} */ (cover.firstElementChild), line, again);
  document.body.replaceChildren(cover);
  document.body.removeAttribute('data-busy');
  again.focus();
}

/**
 * Shows the picture and the bar while the player waits for a download. If that fails there is no
 * going on, and a reload returns to the same place.
 * @param {Promise<void>} download
 */
export async function waitUnderCover(download) {
  document.body.append(cover);
  await download.catch(() => new Promise(() => showFailure('notLoaded')));
  if (document.querySelector('[data-screen]')) cover.remove();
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
  cover.lang = language;
  bar.setAttribute('aria-label', words[language].loading);
  if (!isSupported()) return showTooOld();
  cover.classList.add('has-begun');
  bar.max = build.openingBytes;
  try {
    const engine = fetchPacked('opening.xz').then((bytes) => WebAssembly.compile((opening = bytes)));
    const [module, server] = await Promise.all([engine, fetchServer(), import('../js/main.js')]);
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
