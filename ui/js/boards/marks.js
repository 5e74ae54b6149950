// Rings and arrows. Each kind differs in shape as well as colour, so it reads in greyscale.

/** @import { BoardView, Move } from '../bindings' */
/** @import { Curve, Review, Scene } from './types' */
import { line, svg } from './svg.js';

export const INK = '#3a2008';
export const CHALK = '#fffaf0';
const GOLD = '#ffd23f';
const ARROWS = {
  hint: { fill: GOLD, edge: INK },
  played: { fill: CHALK, edge: INK },
  mistake: { fill: '#b3200f', edge: CHALK },
};

/**
 * @param {BoardView} board
 * @param {string | null | undefined} spot
 */
export const placeAt = (board, spot) => board.places.find((place) => place.spot === spot);

/**
 * @param {BoardView} board
 * @param {Move | null} move
 */
export function endsOf(board, move) {
  const [from, to] = move ? move.split('-').map((spot) => placeAt(board, spot)) : [];
  return from && to ? { from, to } : null;
}

/** The piece that the hint is about, wherever it is now. @param {BoardView} board */
export function litPiece(board) {
  const from = endsOf(board, board.hint)?.from;
  if (!from) return undefined;
  return board.hand?.from === from.spot ? board.hand.piece : from.pieces[from.pieces.length - 1];
}

/**
 * The outline that a sprite shows while the hint is about its piece.
 * @param {string} outline path data
 * @param {number} width
 */
export function halo(outline, width) {
  return svg(
    'g',
    { class: 'board-halo' },

    svg('path', { d: outline, ...line(INK, width * 3) }),
    svg('path', { d: outline, ...line('#fff3b0', width * 2.3) }),
  );
}

/**
 * A solid green ring for a target; a dotted golden one where the hint lands.
 * @param {ReturnType<Scene['ring']>} shape
 * @param {boolean} target
 */
function ring({ x, y, rx, ry, width }, target) {
  /** @param {import('./svg.js').Attributes} attributes */
  const ellipse = (attributes) => svg('ellipse', { cx: x, cy: y, rx, ry, ...attributes });
  if (target) {
    return svg(
      'g',
      { class: 'board-ring' },
      ellipse({ ...line('#06361a', width * 1.7), fill: '#e2ffe4', 'fill-opacity': 0.62 }),
      ellipse(line('#22b955', width * 0.95)),
      ellipse(line('#b6ffc6', width * 0.2, 0.9)),
    );
  }
  const dots = { pathLength: 100, 'stroke-dasharray': '2.25 4' };
  return svg(
    'g',
    { class: 'board-ring' },
    ellipse({ fill: GOLD, 'fill-opacity': 0.45 }),
    ellipse({ ...line(INK, width * 1.3), ...dots }),
    ellipse({ ...line(GOLD, width * 0.75), ...dots }),
  );
}

/**
 * @param {Curve} curve
 * @param {keyof typeof ARROWS} kind
 */
export function arrow({ from, via, to, width }, kind) {
  const { fill, edge } = ARROWS[kind];
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  const head = width * 2.3;
  const neck = { x: to.x - Math.cos(angle) * head, y: to.y - Math.sin(angle) * head };
  const shaft = {
    d: `M${from.x} ${from.y}Q${via.x} ${via.y} ${neck.x} ${neck.y}`,
    'stroke-dasharray': kind === 'mistake' ? `${width * 1.1} ${width * 2}` : 'none',
  };
  const tip = {
    d: `M0 ${-head * 0.62}L${head} 0 0 ${head * 0.62}Z`,
    transform: `translate(${neck.x} ${neck.y}) rotate(${(angle * 180) / Math.PI})`,
    'stroke-linejoin': 'round',
  };
  const group = svg(
    'g',
    { class: `board-arrow is-${kind}` },
    svg('path', { ...shaft, ...line(edge, width * 1.6) }),
    svg('path', { ...tip, ...line(edge, width * 0.9) }),
    svg('path', { ...shaft, ...line(fill, width) }),
    svg('path', { ...tip, ...line(fill, width * 0.3), fill }),
  );
  if (kind === 'mistake') {
    const x = (from.x + 2 * via.x + neck.x) / 4;
    const y = (from.y + 2 * via.y + neck.y) / 4;
    const arm = width * 0.8;
    const cross = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
    group.append(
      svg('circle', { cx: x, cy: y, r: width * 2.1, ...line(edge, width * 0.35), fill }),
      svg('path', { d: cross, ...line(edge, width * 0.55) }),
    );
  }
  return group;
}

/**
 * What lies on the board, under the pieces.
 * @param {Scene} scene
 * @param {BoardView} board
 * @param {Map<string, SVGElement>} [made] the scene's rings so far, to be used again
 */
export function rings(scene, board, made = new Map()) {
  const hinted = endsOf(board, board.hint)?.to;
  return board.places.flatMap((place) => {
    const target = board.targets.includes(place.spot);
    if (!target && place !== hinted) return [];
    const key = `${place.spot} ${target}`;
    const node = made.get(key) ?? ring(scene.ring(place), target);
    made.set(key, node);
    return [node];
  });
}

/**
 * What floats over the pieces.
 * @param {Scene} scene
 * @param {BoardView} board
 * @param {Review} [review]
 */
export function arrows(scene, board, review) {
  const hint = endsOf(board, board.hint);
  const played = endsOf(board, review?.mark ?? null);
  const nodes = [];
  if (played)
    nodes.push(
      arrow(scene.arrow(played.from, played.to, hint ? 1 : 0), review?.mistake ? 'mistake' : 'played'),
    );
  if (hint) nodes.push(arrow(scene.arrow(hint.from, hint.to, 0), 'hint'));
  return nodes;
}

/** A board leaves out a text that would be smaller than this on the screen. */
export const SMALLEST_TEXT_PX = 14;
