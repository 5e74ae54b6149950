// Turns each view into the page: language, theme, screen, dialog, focus and announcements.

/** @import { Event, View } from './bindings' */
/** @import { Sketch } from './dom.js' */
/** @import { ScreenModule } from './screens/index.js' */
import { announce } from './announcer.js';
import { patch } from './dom.js';
import { keepFocus } from './focus.js';
import { loadScreen, readyScreen } from './screens/index.js';
import { t, useLanguage } from './texts/index.js';
import { alertStrip } from './widgets/alert.js';
import { disarm, questionDialog } from './widgets/dialog.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** @type {View | null} */
let newest = null;
/** @type {View | null} */
let shown = null;
/** @type {Sketch[]} */
let sketches = [];

export const currentView = () => shown;

/**
 * Draws at once if it can, and otherwise when the screen's files have come.
 * @param {View} view
 * @returns {Promise<void> | void}
 */
export function show(view) {
  newest = view;
  const module = readyScreen(view);
  if (module) return draw(view, module);
  return loadScreen(view.screen.name, view.language).then((loaded) => {
    if (view === newest) draw(view, loaded);
  });
}

/**
 * @param {View} view
 * @param {ScreenModule} module
 */
function draw(view, module) {
  const previous = shown;
  shown = view;
  if (view.language !== previous?.language) {
    useLanguage(view.language);
    document.documentElement.lang = t.common.format.locale;
  }
  if (view.theme !== previous?.theme) applyTheme();

  /** @type {Event | null} */
  const event = previous && view.cue && view.cue.id !== previous.cue?.id ? view.cue.event : null;
  const context = { view, previous, event };
  const screen = module.render(view.screen, context);
  screen.props = { ...screen.props, key: view.screen.name, 'data-screen': view.screen.name };
  const dialog = view.question ? questionDialog(view.question) : module.dialog?.(view.screen, context);
  const page = [screen, alertStrip(view)];
  const next = dialog ? [...page.map(disarm), dialog] : page;

  const stage = [view.screen.name, dialog?.props.key].filter(Boolean).join('/');
  keepFocus(root, stage, event?.kind === 'set-up', () => patch(root, sketches, next));
  sketches = next;

  announce({
    news: [
      view.alert && view.alert !== previous?.alert ? t.common.alerts[view.alert] : '',
      module.news?.(view.screen, context) ?? '',
    ],
    status: module.status?.(view.screen, context) ?? '',
    repeat: event?.kind === 'refused' || event?.kind === 'hinted',
  });
  module.react?.(view.screen, context);
}

function applyTheme() {
  const theme = shown?.theme ?? 'system';
  const system = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme === 'system' ? system : theme;
}

systemIsDark.addEventListener('change', applyTheme);
