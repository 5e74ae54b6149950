// The spots' names and a lesson's marks, on a live board or in a picture.

/** @import { BoardView } from '../bindings' */
/** @import { Extras, Mark, Scene } from './types' */
import { CHALK, placeAt } from './marks.js';
import { outline } from './outline.js';
import { line, svg } from './svg.js';
import { rounded } from './wood.js';

/** Neither the green of a target nor the gold of a hint. */
const TONES = ['#1d5fd0', '#d12f6e', '#d85a00'];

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
    return { under: [svg('path', { d, fill: CHALK, 'fill-opacity': 0.65 }), ...edged(d, 6)] };
  }
  const place = placeAt(board, mark.spot);
  if (!place) return {};
  if (mark.kind === 'tower') {
    const discs = [
      ...board.places.flatMap(({ pieces }) => pieces),
      ...(board.hand ? [board.hand.piece] : []),
    ];
    const tower = discs
      .sort((one, other) => other.size - one.size)
      .map((disc, level) => {
        const { x, y } = scene.rest(place, level);
        return svg('g', { transform: `translate(${x} ${y})` }, ...scene.sprite(disc).front);
      });
    return { under: tower };
  }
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
  return { over: [svg('path', { d: frame, fill: colour, 'fill-opacity': 0.14 }), ...edged(frame, 2.2)] };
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
