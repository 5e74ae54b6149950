// Exceptions and warnings that a reader of the docs must not miss.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/paths.js';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8').replace(/\s+/g, ' ');

test('the price of a hint is said to outlast quitting only from phase 2 on', () => {
  assert.match(page('playing.md'), /from phase 2 on[^.]*outlasts quitting/i);
});

test('an operator is warned that a backup brings erased names back', () => {
  assert.match(page('ranking.md'), /restoring a backup brings back[^.]*name[^.]*erased/i);
});
