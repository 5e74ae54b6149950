// The first script to run: fetches the engine and the page's files, under a picture and a bar.

/** @import { Build } from './types' */
import words from '../js/texts/loading.js';
import { fetchEngine } from './engine-file.js';

/** The smallest module with a vector instruction, which the engine needs. */
// prettier-ignore
const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

const cover = /** @type {HTMLElement} */ (document.getElementById('loading'));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector('progress'));
/** @type {Build} */
const build = JSON.parse(document.getElementById('build')?.textContent ?? '');
const language = navigator.language.toLowerCase().startsWith('pt') ? 'pt' : 'en';

/** @param {string} path */
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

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
  return hasModuleWorkers && globalThis.WebAssembly?.validate(VECTOR_PROBE);
}

/** @returns {Promise<string | null>} */
async function fetchServer() {
  const response = await fetch('ranking.json');
  const { url } = await response.json();
  return url && new URL(url, document.baseURI).href;
}

/** @param {string[]} paths */
function preload(paths) {
  for (const path of paths) {
    const href = locate(path);
    if (path.endsWith('.js') && !path.endsWith('-worker.js')) {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    } else {
      fetch(href)
        .then((response) => response.blob())
        .catch(() => {});
    }
  }
}

/**
 * @param {string} action
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(action, textContent, onclick) {
  const element = Object.assign(document.createElement('button'), {
    className: 'button',
    textContent,
    onclick,
  });
  element.dataset.action = action;
  return element;
}

/**
 * Puts what went wrong in the page's place, with a way to try again.
 * @param {'notLoaded' | 'stopped'} failure
 * @param {() => void} [onHome] Offered too, if the rest of the game still works.
 * @returns {() => void} Puts the page back.
 */
export function showFailure(failure, onHome) {
  const texts = words[language];
  const line = Object.assign(document.createElement('p'), { textContent: texts[failure] });
  line.setAttribute('role', 'alert');
  line.dataset.notice = failure === 'stopped' ? 'stopped' : 'not-loaded';
  const again = button('reload', texts.again, () => location.reload());
  again.classList.add('green');
  cover.replaceChildren(/** @type {Element} */ (cover.firstElementChild), line, again);
  if (onHome) cover.append(button('home', texts.home, onHome));
  const page = [...document.body.children];
  document.body.replaceChildren(cover);
  document.body.removeAttribute('data-busy');
  again.focus();
  return () => document.body.replaceChildren(...page);
}

/** Takes the picture away once the first screen is drawn, and fetches the other screens. */
function uncoverWhenDrawn() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-screen]')) return;
    observer.disconnect();
    cover.remove();
    // Without a service worker, this is what lets play go on when the Wi-Fi drops.
    preload(build.later);
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

function load() {
  cover.lang = language;
  bar.setAttribute('aria-label', words[language].loading);
  if (!isSupported()) {
    cover.remove();
    document.documentElement.classList.add('is-too-old');
    return new Promise(() => {});
  }
  cover.classList.add('has-begun');
  bar.max = build.engineBytes;
  const worker = new Worker(locate('shell/engine-worker.js'), { type: 'module' });
  worker.onerror = () => showFailure('notLoaded');
  const fetched = Promise.all([fetchEngine((bytes) => (bar.value += bytes)), fetchServer()]);
  preload(build.early);
  uncoverWhenDrawn();
  Promise.all([fetched, import('../js/main.js')]).catch((error) => {
    console.error(error);
    showFailure('notLoaded');
  });
  return fetched.then(([module, server]) => ({ worker, module, server }));
}

/** @type {Promise<{ worker: Worker, module: WebAssembly.Module, server: string | null }>} */
export const loaded = load();
