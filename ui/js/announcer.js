// What a screen reader says without being asked.

/** A change of focus cuts a screen reader short, so what the shell says must come after it. */
const AFTER_THE_FOCUS_MS = 150;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(text: string) => void} [announceInShell] Takes the live region's place.
 */
export function createAnnouncer(root, signal, announceInShell) {
  const region = Object.assign(document.createElement('div'), { id: 'announcer' });
  // Inside a box of fixed size, a new sentence lays out nothing else.
  const box = Object.assign(document.createElement('div'), { className: 'unseen' });
  box.append(region);
  region.setAttribute('role', 'status');
  region.setAttribute('aria-live', announceInShell ? 'off' : 'polite');
  const relay = announceInShell && createRelay(root, signal, announceInShell);
  root.after(box);
  signal.addEventListener('abort', () => box.remove());
  let lastStatus = '';

  /** @param {string} text */
  function say(text) {
    if (!text) return;
    // A new node each time, or a sentence said twice in a row would be heard once.
    region.replaceChildren(text);
    relay?.(text);
  }

  return {
    say,
    /** A screen reader can still find the last sentence, so one that is no longer true must go. */
    clear: () => region.replaceChildren(),
    /**
     * @param {object} what
     * @param {string[]} what.news What has just happened.
     * @param {string} what.status What holds now. It is said when it changes, or on `repeat`.
     * @param {boolean} what.repeat
     */
    announce({ news, status, repeat }) {
      say([...news, repeat || status !== lastStatus ? status : ''].filter(Boolean).join(' '));
      lastStatus = status;
    },
    /** Lets the same status be said again, as when a form is refused twice for one cause. */
    forgetStatus() {
      lastStatus = '';
    },
  };
}

/**
 * Passes on the latest sentence. A title that has just taken the focus goes before it, since the
 * screen reader that needs this says nothing when a heading does.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(text: string) => void} announceInShell
 */
function createRelay(root, signal, announceInShell) {
  let [title, sentence, timer] = ['', '', 0];

  function sendSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      announceInShell([title, sentence].filter(Boolean).join('. '));
      [title, sentence] = ['', ''];
    }, AFTER_THE_FOCUS_MS);
  }

  /** @param {FocusEvent} event */
  function noteTitle({ target }) {
    if (!(target instanceof HTMLHeadingElement)) return;
    const copy = /** @type {Element} */ (target.cloneNode(true));
    for (const drawing of copy.querySelectorAll('[aria-hidden]')) drawing.remove();
    title = copy.getAttribute('aria-label') ?? copy.textContent ?? '';
    sendSoon();
  }

  root.addEventListener('focusin', noteTitle, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  return (/** @type {string} */ text) => {
    sentence = text;
    sendSoon();
  };
}
