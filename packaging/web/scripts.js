// Joins the page's many small scripts and styles, and the shell's, into a few files.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

/**
 * In the site the shell lies beside the page's `js`, and a few of its files stand in for the page's.
 * @param {{ ui: string, shell: string }} folders
 * @returns {import('esbuild').Plugin}
 */
function siteLayout({ ui, shell }) {
  /** @param {string} path */
  const inSite = (path) => relative(ui, path).replaceAll(sep, '/');
  const apart = {
    [join(ui, 'js/main.js')]: 'game.js',
    [join(shell, 'loading.js')]: 'loading.js',
    [join(shell, 'engine.js')]: 'engine.js',
    [join(shell, 'opening.js')]: 'opening.js',
  };
  const standIns = { [join(ui, 'js/transport.js')]: 'transport.js', [join(ui, 'js/sheets.js')]: 'sheets.js' };
  return {
    name: 'site-layout',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
        if (!resolveDir.startsWith(ui) && !resolveDir.startsWith(shell)) return;
        const file = resolve(resolveDir, path).replace(join(dirname(shell), 'js'), join(ui, 'js'));
        if (kind === 'url-token') return { path: `../${inSite(file)}`, external: true };
        if (file in apart) return { path: `./${apart[file]}`, external: true };
        return { path: file in standIns ? join(shell, standIns[file]) : file };
      });
      // The page's scripts name pictures from where they themselves lie.
      onLoad({ filter: /\.js$/ }, ({ path }) => {
        if (!path.startsWith(ui)) return;
        const address = `new URL('../${inSite(path)}', import.meta.url)`;
        return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address) };
      });
    },
  };
}

/**
 * The files of the site's `shell` folder, by their names.
 * @param {{ ui: string, shell: string }} folders
 * @param {string[]} sheets In the order in which they are to apply.
 */
export async function joinFiles(folders, sheets) {
  const { ui, shell } = folders;
  /** @type {import('esbuild').BuildOptions & { write: false }} */
  const common = {
    bundle: true,
    charset: 'utf8',
    outdir: shell,
    write: false,
    plugins: [siteLayout(folders)],
  };
  const own = ['loading', 'network-worker', 'search-worker'].map((name) => [name, join(shell, `${name}.js`)]);
  const entryPoints = Object.fromEntries([['game', join(ui, 'js/main.js')], ...own]);
  const contents = sheets.map((path) => `@import ${JSON.stringify(path)};`).join('\n');
  const [scripts, styles] = await Promise.all([
    build({ ...common, entryPoints, minify: true, format: 'esm', target: 'es2022', legalComments: 'inline' }),
    // Shorter syntax would be lost on the old browsers that some rules are for.
    build({
      ...common,
      stdin: { contents, loader: 'css', resolveDir: ui },
      entryNames: 'game',
      minifyWhitespace: true,
    }),
  ]);
  const outputs = [...scripts.outputFiles, ...styles.outputFiles];
  return outputs.map(
    ({ path, contents }) => /** @type {const} */ ([relative(shell, path), Buffer.from(contents)]),
  );
}
