import { h } from '../dom.js';

const GOLDEN_RATIO = 0.618;
const GOLDEN_ANGLE = 2.4;
/** The scraps fall by the handful: an animation for each would cost a cheap phone its frames. */
const HANDFULS = 6;
const PAINTS = ['#e0523d', '#f9c440', '#3f9d5c', '#3f86d1'];

/** @type {(reach: number, angle: number) => string} */
const polar = (reach, angle) =>
  `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;

/**
 * Paper that falls once, behind everything that can be pressed.
 * @param {number} count
 */
export function confetti(count) {
  const each = Math.ceil(count / HANDFULS);
  const handfuls = Array.from({ length: HANDFULS }, (_, nth) => {
    const paths = PAINTS.map(() => '');
    for (let index = 0; index < each; index++) {
      const [reach, angle] = [22 * Math.sqrt((index + 0.5) / each), (index + nth) * GOLDEN_ANGLE];
      paths[(index + nth) % PAINTS.length] += `M${polar(reach, angle)}l${polar(2.8, 3 * angle)}`;
    }
    const scraps = paths.map((d, index) => h('path', { d, stroke: PAINTS[index] }));
    const vars = { x: (0.1 + nth * GOLDEN_RATIO) % 1, luck: ((nth * 7) % 11) / 10, turn: nth / HANDFULS };
    return h('svg', { viewBox: '-26 -26 52 52', vars }, scraps);
  });
  return h('div.confetti', { 'aria-hidden': 'true' }, handfuls);
}
