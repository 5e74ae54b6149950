// The site's index.html and manifest, made from the app's own page.

/** The grounds of ui/css/base.css. */
const [LIGHT, DARK] = ['#f7eedd', '#1f1712'];
/** For hosts that send none. It does not bind the worker that speaks to the ranking. */
const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'";
/** The page's own scripts and styles, each with the comment above it if it has one. */
const JOINED = /(\s*<!--.*-->)?\s*<(script type="module"|link rel="(modulepreload|stylesheet)").*>/g;

/** @param {string} html */
const titleOf = (html) => html.match(/<title>(.*)<\/title>/)?.[1];

/**
 * What the shell is to know, as `Build` in src-tauri/web/shell/types.d.ts.
 * @param {Map<string, Buffer>} files
 */
function planOf(files) {
  const later = [...files.keys()].filter((path) => /^shell\/search-|^(?!shell|icons|fonts)/.test(path));
  const [opening, rest, atlas] = ['opening', 'rest', 'atlas'].map(
    (name) => files.get(`shell/${name}.xz`)?.length ?? 0,
  );
  return { openingBytes: opening, wholeBytes: opening + rest + atlas, later };
}

/**
 * @param {string} html
 * @param {RegExp} place
 * @param {string} text In which `$&` is what stood there.
 */
function put(html, place, text) {
  if (html.search(place) < 0) throw new Error(`ui/index.html has no ${place.source}`);
  return html.replace(place, text);
}

/**
 * @param {string} html ui/index.html
 * @param {Map<string, Buffer>} files
 * @param {string} version
 */
export function pageOf(html, files, version) {
  const head = `$&
    <meta http-equiv="Content-Security-Policy" content="${CSP}" />
    <meta name="theme-color" content="${DARK}" media="(prefers-color-scheme: dark)" />
    <meta name="theme-color" content="${LIGHT}" />
    <script type="module" src="shell/loading.js"></script>
    <link rel="modulepreload" href="shell/game.js" />
    <link rel="modulepreload" href="shell/engine.js" />
    <link rel="modulepreload" href="shell/opening.js" />
    <link rel="stylesheet" href="shell/game.css" />
    <link rel="icon" href="icons/icon.svg" />
    <link rel="apple-touch-icon" href="icons/maskable-192.png" />`;
  const cover = `
    <div id="loading"><img src="icons/icon.svg" alt="${titleOf(html)}" width="512" height="512" /><progress value="0"></progress></div>
    <script type="application/json" id="build">${JSON.stringify(planOf(files))}</script>
  $&`;
  // The shell starts the page, once it knows that this browser can run the engine.
  const bare = put(html, JOINED, '');
  const page = put(put(bare, /<\/title>/, head), /<\/body>/, cover);
  const moved = page.replace(/ (href|src)="(?![a-z]+:|#)/g, ` $1="${version}/`);
  return put(moved, /<\/head>/, '<link rel="manifest" href="manifest.webmanifest" />$&');
}

/**
 * @param {string} html
 * @param {string} version
 */
export function manifestOf(html, version) {
  /** @type {(name: string, sizes: string, purpose: string) => object} */
  const icon = (name, sizes, purpose) => ({ src: `${version}/icons/${name}`, sizes, purpose });
  return JSON.stringify({
    name: titleOf(html),
    short_name: titleOf(html),
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: LIGHT,
    theme_color: LIGHT,
    icons: [
      icon('icon-192.png', '192x192', 'any'),
      icon('icon-512.png', '512x512', 'any'),
      icon('maskable-192.png', '192x192', 'maskable'),
      icon('maskable-512.png', '512x512', 'maskable'),
    ],
  });
}
