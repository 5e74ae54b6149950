import { readdirSync } from 'node:fs';

/** Runs every test file beside the module at `url` in this process, where they can share a browser. */
export function runTestsBeside(url) {
  const files = readdirSync(new URL('.', url)).filter((name) => name.endsWith('.test.js'));
  // As one module, so that no test can end, and take the browser with it, before the last is declared.
  const imports = files.sort().map((name) => `import ${JSON.stringify(new URL(name, url))};`);
  return import(`data:text/javascript,${encodeURIComponent(imports.join(''))}`);
}
