// What a screen reader says without being asked.

const region = /** @type {HTMLElement} */ (document.getElementById('announcer'));
let lastStatus = '';

/**
 * @param {object} what
 * @param {string[]} what.news What has just happened.
 * @param {string} what.status What holds now. It is said when it changes, or on `repeat`.
 * @param {boolean} what.repeat
 */
export function announce({ news, status, repeat }) {
  say([...news, repeat || status !== lastStatus ? status : ''].filter(Boolean).join(' '));
  lastStatus = status;
}

/** Lets the same status be said again, as when a form is refused twice for one cause. */
export function forgetStatus() {
  lastStatus = '';
}

/** @param {string} text */
export function say(text) {
  // A new node each time, or a sentence said twice in a row would be heard once.
  if (text) region.replaceChildren(text);
}
