// Turns each view into the page: language, theme, screen, dialog, focus and announcements.

/** @import { Happening, Screen, View } from './bindings' */
/** @import { Sketch } from './dom.js' */
/** @import { App, ScreenModule } from './types' */
import { patch } from './dom.js';
import { loadScreen, readyScreen } from './screens/index.js';
import { t, useLanguage } from './texts/index.js';
import { alertStrip, isStoring } from './widgets/alert.js';
import { disarm, questionDialog } from './widgets/dialog.js';

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function createDisplay(root, app, signal) {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  /** @type {View | null} */
  let newest = null;
  /** @type {View | null} */
  let shown = null;
  /** @type {ScreenModule<Screen> | null} */
  let shownModule = null;
  /** @type {Sketch[]} */
  let sketches = [];

  /**
   * Draws at once if it can, and otherwise when the screen's files have come.
   * @param {View} view
   * @returns {Promise<void> | void}
   */
  function show(view) {
    newest = view;
    const module = app.extras?.cover(view) ?? readyScreen(view);
    if (module) return draw(view, module);
    return loadScreen(view.screen.name, view.language).then((loaded) => {
      if (view === newest) draw(view, loaded);
    });
  }

  /**
   * @param {View} view
   * @param {ScreenModule<Screen>} module
   */
  function draw(view, module) {
    if (signal.aborted) return;
    const previous = shown;
    shown = view;
    useLanguage(view.language, isStoring(view));
    if (view.language !== previous?.language) document.documentElement.lang = t.common.format.locale;
    if (view.theme !== previous?.theme) applyTheme();
    document.documentElement.toggleAttribute('data-easy-to-see', view.easyToSee);

    /** @type {Happening | null} */
    const event = previous && view.cue && view.cue.id !== previous.cue?.id ? view.cue.event : null;
    const context = { app, view, previous, event };
    const content = { ...view.screen, notice: view.notice };
    const screen = module.render(content, context);
    const place = [view.screen.name, module.part?.(content)].filter(Boolean).join(':');
    screen.props = { ...screen.props, key: place, 'data-screen': view.screen.name };
    const dialog = view.question
      ? questionDialog(view.question, view.screen)
      : (app.extras?.dialog(place) ?? module.dialog?.(content, context));
    const page = [screen, alertStrip(context)];
    const next = dialog ? [...page.map(disarm), dialog] : page;

    const stage = [place, dialog?.props.key].filter(Boolean).join('/');
    let changedControls = false;
    app.focus.keep(
      stage,
      event?.kind === 'set-up',
      () => (changedControls = patch(root, sketches, next, app)),
    );
    sketches = next;
    if (module !== shownModule) shownModule?.leave?.(app);
    shownModule = module;

    if (previous?.alert && !view.alert) app.announcer.clear();
    app.announcer.announce({
      news: [
        view.alert && view.alert !== previous?.alert ? t.common.alerts[view.alert] : '',
        module.news?.(content, context) ?? '',
      ],
      status: module.status?.(content, context) ?? '',
      repeat: event?.kind === 'refused' || event?.kind === 'hinted',
    });
    // It measures the page, so it comes after the last change.
    app.presses.afterDraw(stage, changedControls);
    if (!view.muted) module.sound?.(content, context);
  }

  function applyTheme() {
    const theme = shown?.theme ?? 'system';
    const system = systemIsDark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme === 'system' ? system : theme;
  }

  systemIsDark.addEventListener('change', applyTheme, { signal });

  return {
    show,
    view: () => shown,
    redraw() {
      if (shown && shown === newest) void show(shown);
    },
  };
}
