// A hand that shows a tap or a drag to a child who cannot read yet.

/** @import { Place } from '../bindings' */
/** @import { HandMark, Point, Scene } from './types' */
import { reducedMotion } from './actor.js';
import { CHALK, INK, arrow } from './marks.js';
import { drawing, layer, line, svg } from './svg.js';
import { rounded } from './wood.js';

export const HAND =
  'M15 7a4 4 0 0 1 8 0v13a3.5 3.5 0 0 1 7 1a3.5 3.5 0 0 1 7 1.5a3.2 3.2 0 0 1 6.4 1.5v9c0 8-5 13-13 13h-3c-5 0-8-2-11-6L6.5 28a3.7 3.7 0 0 1 5.7-4.6L15 27Z';
const KNUCKLES = 'M23 20v6M30 21v5.5M37 22.5v4.5';
/** It then rests where the move begins: endless motion would keep the screen painting. */
const SHOWINGS = 4;
const SPOT_MS = 1400;
/** A drag has eight frames, and the hand travels between these two. */
const [LEAVES, ARRIVES] = [3 / 7, 4 / 7];
const SAMPLE_PIECES = [
  { id: 0, size: 1 },
  { id: 3, size: 1 },
];

/**
 * A card on which one piece jumps another, as the hand drags it.
 * @param {Scene} scene
 * @param {Place[]} places
 * @param {KeyframeAnimationOptions | null} timing
 */
function sampleJump(scene, [from, to], timing) {
  const [start, end] = [from, to].map(scene.ring);
  const card = { x: start.x - 68, y: start.y - 66, width: end.x - start.x + 136, height: 124 };
  const [jumper, jumped] = SAMPLE_PIECES.map((piece) => svg('g', {}, ...scene.sprite(piece).front));
  /** @type {(node: SVGElement, x: number, midway: Keyframe, gone: Keyframe) => SVGElement} */
  function placed(node, x, midway, gone) {
    const frames = [
      { offset: LEAVES, transform: 'none', opacity: 1 },
      midway,
      { offset: ARRIVES, ...gone },
      gone,
    ];
    if (timing) node.animate(frames, timing);
    return svg('g', { transform: `translate(${x} ${start.y})` }, node);
  }
  const paper = svg('path', { d: rounded(card, 40), ...line(INK, 3), fill: CHALK, 'pointer-events': 'all' });
  // A child who copies the hand must not be told off for the empty hole beneath.
  paper.addEventListener('pointerdown', (event) => event.stopPropagation());
  return layer(scene, '', [
    paper,
    svg('circle', { cx: end.x, cy: end.y, r: 31, ...line(INK, 3, 0.6), 'stroke-dasharray': '8 8' }),
    placed(jumped, (start.x + end.x) / 2, { opacity: 1 }, { opacity: 0 }),
    arrow(scene.arrow(from, to, 0), 'played'),
    placed(
      jumper,
      start.x,
      { transform: `translate(${(end.x - start.x) / 2}px, -60px)` },
      { transform: `translateX(${end.x - start.x}px)` },
    ),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Place[]} places
 * @param {HandMark} mark
 */
export function ghostHand(scene, places, { drag, impartial, sample }) {
  /** The top piece of each place, or where the next would lie. */
  const points = places.map((place) => {
    const { x, y, width, height } = scene.bounds(place, Math.max(0, place.pieces.length - 1), 1);
    return { x: x + width / 2, y: y + height / 2 };
  });
  /** The tip of the finger is what points. @type {(point: Point, pressed?: boolean) => string} */
  const over = ({ x, y }, pressed) =>
    `translate(calc(${x} * var(--unit) - 40%), calc(${y} * var(--unit) + ${pressed ? -6 : 14}%)) scale(${pressed ? 0.88 : 1})`;
  /** @param {'x' | 'y'} axis */
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const hand = drawing('board-hand', { x: 0, y: 0, width: 48, height: 48 }, [
    svg('path', { d: HAND, ...line(INK, 2), fill: CHALK, 'fill-opacity': 0.92, 'stroke-linejoin': 'round' }),
    svg('path', { d: KNUCKLES, ...line(INK, 1.5, 0.6) }),
  ]);
  hand.dataset.hand = '';
  hand.style.transform = over(impartial ? { x: mean('x'), y: mean('y') } : points[0]);

  const timing = reducedMotion.matches ? null : { duration: SPOT_MS * points.length, iterations: SHOWINGS };
  const travels = points.length > 1;
  const frames = points
    .flatMap((point) => [over(point), over(point, true), over(point, true), over(point)])
    .filter((_, index) => !(drag && travels && (index === 3 || index === 4)))
    .map((transform) => ({ transform, opacity: 1, easing: 'ease-in-out' }));
  const faded = (/** @type {number} */ index) => ({ ...frames[index], opacity: travels ? 0 : 1 });
  if (timing) hand.animate([faded(0), ...frames, faded(frames.length - 1)], timing);
  return sample ? [sampleJump(scene, places, timing), hand] : [hand];
}
