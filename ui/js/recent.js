/**
 * A store that makes each thing once, and forgets the least recently used past `limit`.
 *
 * Drawings are reused through it because WebKit's collector does not feel the weight of discarded
 * SVG, and lets hundreds of megabytes of it pile up.
 * @template T
 * @param {number} limit
 * @returns {(key: string, make: () => T) => T}
 */
export function keepRecent(limit) {
  /** @type {Map<string, T>} */
  const kept = new Map();
  return (key, make) => {
    const thing = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, thing);
    if (kept.size > limit) kept.delete(kept.keys().next().value ?? key);
    return thing;
  };
}
