// Fetches the engine's parts. See "The opening" in docs/web.md.

/** @import { Build, Whole } from './types' */
import { XzReadableStream } from 'xz-decompress';
import { bar, showTrouble } from './cover.js';

const RETRY_MS = 3000;
/** A line that has gone silent may never report it. */
const SILENCE_MS = 20_000;

/** @type {Build} */
export const build = JSON.parse(document.getElementById('build')?.textContent ?? '');
/** How many bytes of each file have come. @type {Record<string, number>} */
const progress = {};
/** @type {ArrayBuffer} */
let opening;
/** @type {Promise<Whole> | undefined} */
let whole;

/**
 * Unpacks a file as it comes. Most hosts have only gzip, which is 30% larger.
 * @param {string} name
 * @param {RequestCache} [cache]
 */
async function fetchPacked(name, cache) {
  const line = new AbortController();
  let silence = 0;
  /** @param {number} bytes */
  function count(bytes) {
    progress[name] = bytes;
    bar.value = Object.values(progress).reduce((sum, each) => sum + each);
    clearTimeout(silence);
    silence = setTimeout(() => line.abort(), SILENCE_MS);
  }
  count(0);
  const { ok, status, body } = await fetch(new URL(name, import.meta.url), { cache, signal: line.signal });
  if (!ok || !body) throw new Error(`${name} was answered with ${status}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      count(progress[name] + piece.length);
      onward.enqueue(piece);
    },
  });
  return new Response(new XzReadableStream(body.pipeThrough(counter))).arrayBuffer();
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 * @returns {Promise<ArrayBuffer>}
 */
const keepFetching = (name, cache) =>
  fetchPacked(name, cache).catch(async () => {
    showTrouble();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    // What the browser has kept may be a portal's page.
    return keepFetching(name, 'reload');
  });

export async function fetchOpening() {
  bar.max = build.openingBytes;
  opening = await fetchPacked('opening.xz');
  return WebAssembly.compile(opening);
}

/** @returns {Promise<Whole>} */
async function joinParts() {
  bar.max = build.wholeBytes;
  // In turn, since the unpacker takes one file at a time, and the other would seem silent.
  const [rest, atlas] = [await keepFetching('rest.xz'), await keepFetching('atlas.xz')];
  const [bytes, first] = [new Uint8Array(rest), new Uint8Array(opening)];
  for (let at = 0; at < bytes.length; at++) bytes[at] ^= first[at];
  return { module: await WebAssembly.compile(bytes), atlas: new Uint8Array(atlas) };
}

/** The whole engine and Resta 1's atlas, which no first board needs. */
export const fetchWhole = () => (whole ??= joinParts());
