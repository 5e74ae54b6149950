import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A program that cargo has built. PINO_BUILD names another folder than the debug build's. */
export function built(name) {
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
  return join(process.env.PINO_BUILD ?? join(target, 'debug'), name);
}

/** A new folder, removed when the process ends. */
export function scratchFolder() {
  scratchFolder.parent ??= makeParent();
  return mkdtempSync(join(scratchFolder.parent, 'data-'));
}

function makeParent() {
  const parent = mkdtempSync(join(tmpdir(), 'pino-test-'));
  process.on('exit', () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  return parent;
}
