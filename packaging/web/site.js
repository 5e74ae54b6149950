// Lays out the browser version: a few files at the top, and all others in a folder that is named
// after their content, so that no cache can mix two versions.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTree } from './files.js';
import { manifestOf, pageOf } from './page.js';
import { joinFiles } from './scripts.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const WEB = join(ROOT, 'src-tauri/web');
const SHELL = join(WEB, 'shell');
/** What is joined, the page that is rewritten, and a licence that LICENCES.txt holds. */
const LEFT_OUT = /^(js|css)\/|^index\.html$|\.txt$/;
/** The system fetches these when the game is added to the home screen. */
const NOT_KEPT_OFFLINE = /^icons\/.*\.png$/;

/** @param {Buffer | string} content */
const digest = (content) => createHash('sha256').update(content).digest();

/**
 * Those that the page links, then the one that every other screen builds on, then the rest.
 * @param {string} html
 * @param {string} ui
 */
function sheetsOf(html, ui) {
  /** @param {string} folder */
  const under = (folder) =>
    [...readTree(folder).keys()].filter((path) => path.endsWith('.css')).map((path) => join(folder, path));
  const linked = [...html.matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, path]) => join(ui, path));
  return [...new Set([...linked, join(ui, 'css/page.css'), ...under(ui), ...under(SHELL)])];
}

/**
 * @param {string} site The folder to write, which is emptied first.
 * @param {{ engine: string, ranking?: string, ui?: string }} parts `engine` holds what scripts/lib/wasm.sh builds.
 */
export async function assemble(site, { engine, ranking, ui = join(ROOT, 'ui') }) {
  const html = readFileSync(join(ui, 'index.html'), 'utf8');
  const files = new Map([...readTree(ui)].filter(([path]) => !LEFT_OUT.test(path)));
  for (const [name, bytes] of await joinFiles({ ui, shell: SHELL }, sheetsOf(html, ui)))
    files.set(`shell/${name}`, bytes);
  for (const name of ['engine.js', 'opening.xz', 'rest.xz', 'atlas.xz'])
    files.set(`shell/${name}`, readFileSync(join(engine, name)));
  files.set('shell/opening.js', readFileSync(join(engine, 'engine.js')));
  for (const [name, bytes] of readTree(join(WEB, 'icons'))) files.set(`icons/${name}`, bytes);
  files.set('icons/icon.svg', readFileSync(join(ROOT, 'src-tauri/icons/icon.svg')));

  const digests = [...files].map(([path, bytes]) => [path, `sha256-${digest(bytes).toString('base64')}`]);
  const address = JSON.stringify({ url: ranking || null });
  const all = JSON.stringify([digests, address, pageOf(html, files, '')]);
  const version = `v-${digest(all).toString('hex').slice(0, 16)}`;
  const kept = Object.fromEntries(digests.filter(([path]) => !NOT_KEPT_OFFLINE.test(path)));
  const constants = `const VERSION = '${version}';\nconst FILES = ${JSON.stringify(kept)};\n`;

  rmSync(site, { recursive: true, force: true });
  /** @type {(path: string, content: Buffer | string) => void} */
  const write = (path, content) => {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  };
  for (const [path, bytes] of files) write(`${version}/${path}`, bytes);
  write('index.html', pageOf(html, files, version));
  write('manifest.webmanifest', manifestOf(html, version));
  write('ranking.json', address);
  write('sw.js', constants + readFileSync(join(WEB, 'site/sw.js'), 'utf8'));
  return version;
}
