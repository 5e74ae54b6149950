// The teacher's page. The server draws every view; this asks for them with the secret, and sends changes.
// The secret lives in the address's fragment and in a header, neither of which a proxy logs.

const POLL_MS = 2000;
const TIMEOUT_MS = 15_000;
const STORED_KEY = 'pino-teacher-key';

/** @typedef {{ id: string, secret: string }} Key */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const search = new URLSearchParams(location.search);
const askedView = search.get('view');
const view = ['projector', 'keys', 'worksheet', 'plan'].find((name) => name === askedView) ?? 'grid';
const pageAddress = location.origin + location.pathname;
const asked = { lang: document.documentElement.lang, 'utc-offset': `${-new Date().getTimezoneOffset()}` };
const api = `${pageAddress.replace(/\/+professor\/*$/i, '')}/api/v1/classes`;

const state = {
  /** @type {Key | undefined} */
  key: undefined,
  /** A new secret whose answer never came: it may be the one that holds. */
  unconfirmedSecret: '',
  revision: '',
  /** Counts the requests for a view, so that only the latest is drawn. */
  turn: 0,
  timer: 0,
  /** Each part as it last came, by its id. @type {Map<string, string>} */
  drawn: new Map(),
};

class Refused extends Error {}

/** @param {string} name */
const phrase = (name) => byId('phrases').querySelector(`[data-phrase="${name}"]`)?.textContent ?? undefined;

/** @param {unknown} error */
const wordsFor = (error) => (error instanceof Refused && phrase(error.message)) || phrase('failed') || '';

/** @param {string} [name] */
function say(name) {
  byId('status').textContent = (name && phrase(name)) ?? '';
  byId('status').dataset.says = name ?? '';
}

/** Forgives what a message or a copy adds around the key. @param {string} text @returns {Key | undefined} */
function keyIn(text) {
  const [, id, secret] = text.toLowerCase().match(/([\da-f]{16})(?:-|%2d)([\da-f]{32})/) ?? [];
  return id ? { id, secret } : undefined;
}

/** @param {Key} key */
const written = (key) => `${key.id}-${key.secret}`;
const secretLink = () => (state.key ? `${pageAddress}#${written(state.key)}` : '');

/** @param {boolean} shown */
function showKeyInAddress(shown) {
  const fragment = shown && view === 'grid' && state.key ? `#${written(state.key)}` : '';
  history.replaceState(null, '', location.pathname + location.search + fragment);
}

/** Keeps the key for this tab alone, as a school's computer is shared. @param {Key | undefined} key */
function hold(key) {
  state.key = key;
  showKeyInAddress(true);
  try {
    if (key) sessionStorage.setItem(STORED_KEY, written(key));
    else sessionStorage.removeItem(STORED_KEY);
  } catch {
    // With storage refused, the grid still works from the address.
  }
}

function heldKey() {
  try {
    return keyIn(sessionStorage.getItem(STORED_KEY) ?? '');
  } catch {
    return undefined;
  }
}

/** @param {string} method @param {string} path @param {object} [body] */
async function request(method, path, body) {
  const headers = new Headers(body && { 'content-type': 'application/json' });
  if (state.key) headers.set('authorization', `Bearer ${state.key.secret}`);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  const url = `${api}${state.key ? `/${state.key.id}` : ''}${path}`;
  const options = { method, headers, body: body && JSON.stringify(body), signal: giveUp.signal };
  const response = await fetch(url, { ...options, redirect: 'error' });
  if (!response.ok) throw new Refused((await response.json()).error);
  return response;
}

/** Puts a part in place of its older self, with the focus, the scrolling and what was open. @param {Element} part */
function replacePart(part) {
  const old = document.getElementById(part.id);
  if (!old) return byId('live').append(part);
  const focused = old.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const opened = [...document.querySelectorAll('details[open]')].map(({ id }) => id);
  const { scrollLeft = 0, scrollTop = 0 } = old.querySelector('.scroll') ?? {};
  old.replaceWith(part);
  for (const id of opened) document.getElementById(id)?.setAttribute('open', '');
  part.querySelector('.scroll')?.scrollTo(scrollLeft, scrollTop);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {string} markup */
function draw(markup) {
  const fresh = new DOMParser().parseFromString(markup, 'text/html').querySelector('[data-revision]');
  if (!(fresh instanceof HTMLElement)) throw new Error('the answer is not a view of a class');
  state.revision = fresh.dataset.revision ?? '';
  document.title = fresh.dataset.title ?? '';
  for (const part of [...fresh.children]) {
    if (state.drawn.get(part.id) === part.outerHTML) continue;
    state.drawn.set(part.id, part.outerHTML);
    replacePart(part);
  }
  byId('welcome').hidden = true;
  document.body.dataset.view = view;
  announce(fresh.dataset.name);
}

/** Tells the list of remembered classes of the one on show. @param {string} [name] Absent once it is deleted. */
function announce(name) {
  const detail = state.key && { id: state.key.id, key: written(state.key), name };
  if (detail) document.dispatchEvent(new CustomEvent('class-changed', { detail }));
}

/** Takes the class off the screen, and offers to make one, except before the room. @param {string} [why] */
function showWelcome(why) {
  clearTimeout(state.timer);
  Object.assign(state, { key: undefined, revision: '', turn: state.turn + 1, drawn: new Map() });
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  byId('live').replaceChildren();
  byId('welcome').hidden = why === 'stopped';
  document.body.dataset.view = 'welcome';
  document.title = byId('welcome').dataset.title ?? '';
  say(why);
}

async function refresh() {
  clearTimeout(state.timer);
  const turn = ++state.turn;
  const query = new URLSearchParams({ ...asked, lesson: search.get('lesson') ?? '', seen: state.revision, at: pageAddress });
  try {
    const markup = await (await request('GET', `/views/${view}?${query}`)).text();
    if (turn !== state.turn) return;
    if (markup) draw(markup);
    if (byId('status').dataset.says === 'offline') say();
  } catch (error) {
    if (turn !== state.turn) return;
    if (error instanceof Refused && error.message === 'wrong-key') return tryUnconfirmedSecret();
    say('offline');
  }
  state.timer = setTimeout(() => document.hidden || refresh(), POLL_MS);
}

/** @returns {Promise<void> | void} */
function tryUnconfirmedSecret() {
  if (!state.key || !state.unconfirmedSecret) return showWelcome(view === 'projector' ? 'stopped' : 'wrong-key');
  adoptSecret();
  return refresh();
}

function adoptSecret() {
  if (!state.key || !state.unconfirmedSecret) return;
  hold({ id: state.key.id, secret: state.unconfirmedSecret });
  state.unconfirmedSecret = '';
  state.turn += 1;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  document.querySelector('details#doors')?.setAttribute('open', '');
  say('new-secret');
}

/** @param {Blob} contents @param {string} extension */
function download(contents, extension) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = `${document.title.replace(/[^\p{L}\p{N}]+/gu, '-')}.${extension}`;
  link.click();
}

/** `navigator.clipboard` is absent on a school's plain HTTP, and WebKit copies only a selection. @param {string} text */
function copy(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  focused.focus({ preventScroll: true });
  if (isCopied) say('copied');
  else prompt(phrase('copy'), text);
}

const boxes = () => [...byId('dialog-task').querySelectorAll('input')].filter(({ name }) => name === 'levels');

/** Ticks the topics and phases that these levels cover, and no other. */
function tick(levels = '') {
  for (const box of boxes()) box.checked = box.value.split(' ').every((id) => levels.split(' ').includes(id));
}

/** What each button does at once. @type {Record<string, (data: DOMStringMap) => unknown>} */
const BUTTONS = {
  copy: ({ text }) => copy(text ?? ''),
  'copy-secret': () => copy(secretLink()),
  'save-secret': () => download(new Blob([`${document.title}\r\n${secretLink()}\r\n`]), 'txt'),
  print: () => print(),
  closed: ({ closed }) => request('PUT', '/closed', { closed: closed === 'true' }).then(refresh),
  rule: ({ shown }) => request('PUT', '/rule', { shown: shown === 'true' }).then(refresh),
  tick: ({ levels }) => tick(levels),
  'set-lesson': ({ levels }) => request('PUT', '/task', { levels: levels?.split(' ') }).then(refresh),
  'end-task': () => request('DELETE', '/task').then(refresh),
  async export() {
    download(await (await request('GET', `/csv?${new URLSearchParams(asked)}`)).blob(), 'csv');
  },
};

/** What each form does. @type {Record<string, (fields: Record<string, unknown>) => Promise<unknown>>} */
const FORMS = {
  async make({ name }) {
    const { id, secret } = await (await request('POST', '', { name })).json();
    say();
    hold({ id, secret });
  },
  name: ({ name }) => request('PUT', '/name', { name }),
  code: () => request('POST', '/code'),
  pupil: ({ id, name }) => request('PUT', `/pupils/${id}`, { name }),
  remove: ({ id }) => request('DELETE', `/pupils/${id}`),
  join: ({ id, into }) => request('POST', `/pupils/${id}/join`, { into }),
  key: ({ id }) => request('POST', `/pupils/${id}/key`),
  async task({ due }) {
    const levels = boxes().flatMap((box) => (box.checked ? box.value.split(' ') : []));
    if (!levels.length) throw new Refused('empty-task');
    await request('PUT', '/task', { levels, due: due || null });
  },
  async secret() {
    // Made here, so that an answer that is lost cannot lock the teacher out.
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    state.unconfirmedSecret ||= bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
    await request('PUT', '/secret', { secret: state.unconfirmedSecret });
    adoptSecret();
  },
  async delete() {
    await request('DELETE', '');
    announce();
    hold(undefined);
    showWelcome('deleted');
  },
};

/** Opens a dialog about what a button names. @param {HTMLElement} button */
function ask(button) {
  const { id = '', name = '', label = '', results = '' } = (button.closest('dialog') ?? button).dataset;
  button.closest('dialog')?.close();
  const dialog = /** @type {HTMLDialogElement} */ (byId(`dialog-${button.dataset.ask}`));
  Object.assign(dialog.dataset, { id, name, label, results });
  dialog.querySelector('form')?.reset();
  for (const shown of dialog.querySelectorAll('[data-shows]')) {
    shown.textContent = dialog.getAttribute(`data-${shown.getAttribute('data-shows')}`);
  }
  const others = [...byId('live').querySelectorAll('button')].filter(({ dataset }) => dataset.id && dataset.id !== id);
  const rows = others.map(({ dataset }) => new Option(dataset.label, dataset.id));
  dialog.querySelector('select')?.replaceChildren(new Option(), ...rows);
  for (const problem of dialog.querySelectorAll('.problem')) problem.textContent = '';
  tick(button.dataset.levels);
  Object.assign(dialog.querySelector('[name=due]') ?? {}, { value: button.dataset.due ?? '' });
  dialog.showModal();
  const field = dialog.querySelector('[name=name]');
  if (field instanceof HTMLInputElement) Object.assign(field, { value: name }).select();
}

/** @param {HTMLFormElement} form */
async function submit(form) {
  if (form.ariaBusy) return;
  form.ariaBusy = 'true';
  const dialog = form.closest('dialog');
  const problem = /** @type {HTMLElement} */ (form.querySelector('.problem'));
  problem.textContent = '';
  try {
    await FORMS[form.dataset.form ?? '']({ id: dialog?.dataset.id, ...Object.fromEntries(new FormData(form)) });
    dialog?.close();
    if (state.key) await refresh();
  } catch (error) {
    problem.textContent = wordsFor(error);
  }
  form.ariaBusy = null;
}

function openAddress() {
  showWelcome();
  const wantsClass = location.hash.length > 1 || askedView !== null;
  const key = location.hash.length > 1 ? keyIn(location.hash) : heldKey();
  if (!wantsClass) return;
  if (!key) return say(location.hash ? 'wrong-key' : 'no-key');
  byId('welcome').hidden = true;
  hold(key);
  refresh();
}

document.addEventListener('click', async (event) => {
  const button = event.target instanceof Element && event.target.closest('button');
  if (!button) return;
  // The second half of a double click would act on whatever the first has put there.
  if (event.detail > 1) return event.preventDefault();
  if (button.dataset.ask) ask(button);
  if ('cancel' in button.dataset) button.closest('dialog')?.close();
  try {
    await BUTTONS[button.dataset.do ?? '']?.(button.dataset);
  } catch {
    say('failed');
  }
});
document.addEventListener('submit', (event) => {
  event.preventDefault();
  submit(/** @type {HTMLFormElement} */ (event.target));
});
// The other language keeps the class and the view.
for (const link of document.querySelectorAll('a[lang]')) {
  link.addEventListener('click', () => {
    const query = new URLSearchParams({ ...Object.fromEntries(search), view, lang: `${link.getAttribute('lang')}` });
    if (state.key) link.setAttribute('href', `?${query}`);
  });
}
document.addEventListener('visibilitychange', () => state.key && !document.hidden && refresh());
// A browser prints the address on every sheet.
addEventListener('beforeprint', () => showKeyInAddress(false));
addEventListener('afterprint', () => showKeyInAddress(true));
addEventListener('hashchange', openAddress);
openAddress();
