// Work that a browser is spared where no test looks or listens. All of this runs in the page.

/** All is still laid out and can be hit, but a screenshot is blank. */
export function paintNothing() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html, dialog, ::backdrop { opacity: 0 !important }
    html, body { background-image: none !important }`);
  document.adoptedStyleSheets = [sheet];
}

/** As on a device with no Web Audio. */
export function soundNothing() {
  window.AudioContext = undefined;
}

/** The source of a function that does both. */
export const SPARE = `() => { (${paintNothing})(); (${soundNothing})(); }`;
