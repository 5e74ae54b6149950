// The screens by name, with the files that each needs. Only the home screen's are read at start.

/** @import { Event, Language, Screen, View } from '../bindings' */
/** @import { Tag } from '../dom.js' */
/** @import { Part } from '../texts/index.js' */
import { hasTexts, loadTexts } from '../texts/index.js';
import * as home from './home.js';

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {View | null} previous The view drawn before this one.
 * @property {Event | null} event The cue's event, the first time that it is drawn.
 */

/**
 * @typedef {object} ScreenModule
 * @property {(screen: any, context: Context) => Tag} render
 * @property {(screen: any, context: Context) => Tag | null} [dialog] A dialog over the screen.
 * @property {(screen: any, context: Context) => string} [news] What has just happened, to be said.
 * @property {(screen: any, context: Context) => string} [status] What holds now, said as it changes.
 * @property {(screen: any, context: Context) => void} [react] Sounds, once the view is in the DOM.
 */

/** @type {Record<Screen['name'], { load: () => Promise<ScreenModule>, texts: Part[], styles: string[] }>} */
const SCREENS = {
  home: { load: async () => home, texts: [], styles: [] },
  play: { load: () => import('./play.js'), texts: ['play'], styles: ['play'] },
  resume: { load: () => import('./resume.js'), texts: ['play'], styles: ['results'] },
  result: { load: () => import('./result.js'), texts: ['play'], styles: ['results'] },
  finish: { load: () => import('./finish.js'), texts: ['play'], styles: ['results', 'forms'] },
  review: { load: () => import('./review.js'), texts: ['play'], styles: ['workbench', 'forms'] },
  editor: { load: () => import('./editor.js'), texts: ['play', 'menus'], styles: ['workbench', 'forms'] },
  ranking: { load: () => import('./ranking.js'), texts: ['menus'], styles: ['ranking'] },
  settings: { load: () => import('./settings.js'), texts: ['menus'], styles: ['forms'] },
  'free-play': { load: () => import('./free-play.js'), texts: ['menus'], styles: ['free-play', 'forms'] },
  daily: { load: () => import('./daily.js'), texts: ['menus'], styles: ['daily'] },
  help: { load: () => import('./help.js'), texts: ['help'], styles: ['help'] },
};

/** @type {Map<Screen['name'], ScreenModule>} */
const modules = new Map();
/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * The view's screen, if all that it needs is here already.
 * @param {View} view
 */
export function readyScreen({ screen, language }) {
  return hasTexts(language, SCREENS[screen.name].texts) ? modules.get(screen.name) : undefined;
}

/**
 * @param {Screen['name']} name
 * @param {Language} language
 */
export async function loadScreen(name, language) {
  const { load, texts, styles } = SCREENS[name];
  const sheetNames = name === 'home' ? [] : ['page', ...styles];
  const [module] = await Promise.all([load(), loadTexts(language, texts), ...sheetNames.map(loadSheet)]);
  modules.set(name, module);
  return module;
}

/**
 * Reads ahead the screens of a run, so that no move waits for a file.
 * @param {Language} [language]
 */
export async function prefetchScreens(language = 'pt') {
  for (const name of /** @type {const} */ (['play', 'resume', 'result'])) await loadScreen(name, language);
}

/** @param {string} name */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: `css/${name}.css`,
    });
    // A screen without its styles can still be played, so a failure holds nothing up.
    sheets.set(name, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return sheets.get(name);
}
