import { h } from '../dom.js';

const GOLDEN_RATIO = 0.618;

/**
 * Paper that falls once, behind everything that can be pressed.
 * @param {number} count
 */
export function confetti(count) {
  const scraps = Array.from({ length: count }, (_, index) =>
    h('i', { vars: { x: (index * GOLDEN_RATIO) % 1, luck: ((index * 7) % 11) / 10, turn: index / count } }),
  );
  return h('div.confetti', { 'aria-hidden': 'true' }, scraps);
}
