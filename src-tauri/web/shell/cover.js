// The picture and the bar that lie over the page while it waits for a download.

import allWords from './words.js';

const language = navigator.language.toLowerCase().startsWith('pt') ? 'pt' : 'en';
const words = allWords[language];

export const cover = /** @type {HTMLElement} */ (document.getElementById('loading'));
const [picture] = cover.children;
export const bar = /** @type {HTMLProgressElement} */ (cover.querySelector('progress'));
const status = line('status', words.moreComing);

cover.lang = language;
bar.setAttribute('aria-label', words.loading);
cover.addEventListener('keydown', (event) => {
  // The game under it must not take its buttons' keys.
  event.stopPropagation();
  const back = /** @type {HTMLElement | null} */ (cover.querySelector('[data-action="give-up"]'));
  if (event.key === 'Escape' && !event.repeat) back?.click();
});

/**
 * @param {string} role
 * @param {string} textContent
 */
function line(role, textContent) {
  const element = Object.assign(document.createElement('p'), { textContent });
  element.setAttribute('role', role);
  return element;
}

/**
 * @param {string} action
 * @param {string} look
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(action, look, textContent, onclick) {
  const element = Object.assign(document.createElement('button'), { textContent, onclick });
  element.className = `button ${look}`;
  element.dataset.action = action;
  return element;
}

/**
 * Puts what went wrong in the page's place, with a way to try again.
 * @param {'notLoaded' | 'stopped'} failure
 */
export function showFailure(failure) {
  const cause = line('alert', words[failure]);
  cause.dataset.notice = failure === 'stopped' ? 'stopped' : 'not-loaded';
  const again = button('reload', 'green', words.again, () => location.reload());
  cover.replaceChildren(picture, cause, again);
  document.body.replaceChildren(cover);
  document.body.removeAttribute('data-busy');
  again.focus();
}

/** A download that goes on trying has failed once. No reload is offered: with no network it would end the game. */
export function showTrouble() {
  status.textContent = `${words.notLoaded} ${words.retrying}`;
  status.dataset.notice = 'not-loaded';
}

/**
 * @template T
 * @param {Promise<T>} download
 * @param {() => void} [onGiveUp] Where there is a screen to go back to.
 */
export async function waitUnderCover(download, onGiveUp) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const back = onGiveUp ? [button('give-up', '', words.back, onGiveUp)] : [];
  cover.replaceChildren(picture, bar, status, ...back);
  document.body.append(cover);
  back[0]?.focus();
  const outcome = await download;
  if (document.querySelector('[data-screen]')) cover.remove();
  focused?.focus();
  return outcome;
}
