import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { withImports } from '../../packaging/web/page.js';
import { ROOT } from '../support/paths.js';

test('the page preloads the modules of its first screen, and no others', () => {
  const read = (path) => readFileSync(join(ROOT, 'ui', path), 'utf8');
  const scripts = readdirSync(join(ROOT, 'ui'), { recursive: true }).filter((path) => path.endsWith('.js'));
  const [, ...imported] = withImports(['js/main.js'], new Map(scripts.map((path) => [path, read(path)])));
  const preloaded = [...read('index.html').matchAll(/rel="modulepreload" href="(.*?)"/g)];
  assert.deepEqual(
    preloaded.map(([, path]) => path),
    imported.sort(),
  );
});
