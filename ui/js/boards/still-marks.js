// The spots' names and a lesson's marks, on a live board or in a picture.

/** @import { BoardView } from '../bindings' */
/** @import { Extras, Mark, Scene } from './types' */
import { CHALK, INK, placeAt } from './marks.js';
import { outline } from './outline.js';
import { line, svg } from './svg.js';
import { rounded } from './wood.js';

/** Neither the green of a target nor the gold of a hint. */
const TONES = ['#1d5fd0', '#d12f6e', '#7a3fc9', '#d85a00', '#00808c', '#6b4a1e'];

/**
 * @param {Scene} scene
 * @param {BoardView} board
 * @param {Mark} mark
 * @returns {{ under?: SVGElement[], over?: SVGElement[] }}
 */
function paint(scene, board, mark) {
  if (mark.kind === 'hand') return {};
  const colour = TONES[(mark.tone ?? 0) % TONES.length];
  /** @type {(d: string, width: number) => SVGElement[]} */
  const edged = (d, width) => [
    svg('path', { d, ...line(CHALK, width * 1.7) }),
    svg('path', { d, ...line(colour, width) }),
  ];
  if (mark.kind === 'outline') {
    const d = outline(board.places.filter(({ spot }) => mark.spots.includes(spot)).map(scene.area), 4, 40);
    return {
      under: [
        svg('path', { d, fill: colour, 'fill-opacity': mark.filled ? 0.5 : 0.1 }),
        ...(mark.faint ? [] : edged(d, 6)),
      ],
    };
  }
  const place = placeAt(board, mark.spot);
  if (!place) return {};
  if (mark.kind === 'piece') {
    const { x, y, rx, ry, width } = scene.ring(place);
    const [across, down] = [rx + width * 0.6, ry + width * 0.6];
    const ring = rounded({ x: x - across, y: y - down, width: 2 * across, height: 2 * down }, across, down);
    const [badgeX, badgeY, arm] = [x + across * 0.72, y - down * 0.72, width * 1.1];
    const badge = { cx: badgeX, cy: badgeY, r: width * 2, ...line(CHALK, width * 0.35), fill: colour };
    const diamond = `M${badgeX - arm} ${badgeY}l${arm} ${-arm} ${arm} ${arm} ${-arm} ${arm}Z`;
    return {
      over: [...edged(ring, width * 0.7), svg('circle', badge), svg('path', { d: diamond, fill: CHALK })],
    };
  }
  const { x, y, width, height } = scene.bounds(place, mark.level, mark.count);
  const frame = rounded({ x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, 9);
  const over = [svg('path', { d: frame, fill: colour, 'fill-opacity': 0.14 }), ...edged(frame, 2.2)];
  if (mark.label) {
    const tag = {
      x: x + width / 2 - 6 - mark.label.length * 4.2,
      y: y - 16,
      width: 12 + mark.label.length * 8.4,
      height: 19,
    };
    over.push(
      svg('path', { d: rounded(tag, 9), ...line(INK, 0.6), fill: colour }),
      svg(
        'text',
        { class: 'board-label', x: x + width / 2, y: y - 1.5, 'font-size': 14, fill: CHALK },
        mark.label,
      ),
    );
  }
  return { over };
}

/**
 * All that does not move: what lies under the pieces, and what lies over them.
 * @param {Scene} scene
 * @param {BoardView} board
 * @param {Extras} extras
 */
export function stillMarks(scene, board, { coordinates, marks = [] }) {
  /** @param {'under' | 'over'} side */
  const layer = (side) =>
    painted.flatMap(({ kind, [side]: nodes }) => (nodes ? [svg('g', { 'data-mark': kind }, ...nodes)] : []));
  const painted = marks.map((mark) => ({ kind: mark.kind, ...paint(scene, board, mark) }));
  return {
    under: layer('under'),
    over: [...((coordinates && scene.coordinates?.()) || []), ...layer('over')],
  };
}
