// One piece on the page: two lasting nodes, moved by transforms. A motion's first frame is set by
// hand, so that a tap waits for no keyframes; the browser then plays the rest with no script.

/** @import { Pose, Route, Scene } from './types' */
import { afterFrame } from '../dom.js';
import { clamp, cover, percent } from './maths.js';
import { drawing, setAttribute } from './svg.js';

/** @typedef {{ route: Route, start: number, done?: () => void }} Motion */

/** A piece in flight passes over those at rest, and a high one over a low one. @typedef {'low' | 'high'} Flight */

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Between two keyframes a piece goes straight. */
const KEYFRAME_MS = 24;

export class Actor {
  /** @type {Motion | null} */
  motion = null;
  /** One for each node, used again at every motion. @type {Animation[]} */
  animations = [];

  /**
   * @param {Scene} scene
   * @param {import('../bindings.js').Piece} piece
   * @param {Pose} pose
   */
  constructor(scene, piece, pose) {
    const { area, back, front, order } = scene.sprite(piece);
    this.scene = scene;
    this.area = area;
    this.pose = pose;
    this.nodes = [back, front].map((art, side) => {
      const node = drawing(`board-sprite ${side ? 'is-front' : 'is-back'}`, area, art);
      node.style.setProperty('--order', String(order));
      Object.assign(node.style, cover(area, scene));
      node.style.transformOrigin = `${percent(-area.x / area.width)} ${percent(-area.y / area.height)}`;
      return node;
    });
  }

  /**
   * Shares of the piece's own box keep it in place at any size of the board.
   * @param {Pose} pose
   */
  stylesOf(pose) {
    const { width, height } = this.area;
    return this.scene.looks(pose).map(({ x, y, scale, opacity }) => ({
      transform: `translate(${percent(x / width)},${percent(y / height)}) scale(${scale.toFixed(3)})`,
      opacity: opacity.toFixed(2),
    }));
  }

  /** @param {Pose} pose */
  show(pose) {
    this.stylesOf(pose).forEach((style, side) => Object.assign(this.nodes[side].style, style));
  }

  /** Where the piece is seen, found without asking for a layout. */
  seen() {
    if (!this.motion) return this.pose;
    const { route, start } = this.motion;
    return route.at(clamp((performance.now() - start) / route.ms, 0, 1));
  }

  /** @param {Motion} motion */
  play({ route, start, done }) {
    const steps = Math.ceil(route.ms / KEYFRAME_MS);
    const frames = Array.from({ length: steps + 1 }, (_, step) => this.stylesOf(route.at(step / steps)));
    this.show(this.pose);
    this.nodes.forEach((node, side) => {
      const animation = (this.animations[side] ??= new Animation(new KeyframeEffect(node, null)));
      const effect = /** @type {KeyframeEffect} */ (animation.effect);
      effect.setKeyframes(frames.map((styles) => styles[side]));
      effect.updateTiming({ duration: route.ms, delay: start - performance.now(), fill: 'backwards' });
      animation.play();
    });
    this.animations[0].onfinish = () => {
      this.put(this.pose);
      done?.();
    };
  }

  stop() {
    if (!this.motion) return;
    this.motion = null;
    for (const animation of this.animations) {
      animation.onfinish = null;
      animation.cancel();
    }
  }

  /** @param {Pose} pose */
  put(pose) {
    this.stop();
    this.aim(pose);
    this.fly();
    this.show(pose);
  }

  /**
   * @param {Route} route
   * @param {Pose} pose where it ends
   * @param {{ delay?: number, flight?: Flight, done?: () => void }} [options] `done` is skipped if another motion takes over
   */
  travel(route, pose, { delay = 0, flight, done } = {}) {
    if (reducedMotion.matches) {
      this.put(pose);
      done?.();
      return;
    }
    this.stop();
    this.aim(pose);
    this.fly(flight);
    const motion = (this.motion = { route, start: performance.now() + delay, done });
    requestAnimationFrame(() => this.motion === motion && this.show(this.seen()));
    afterFrame(() => this.motion === motion && this.play(motion));
  }

  /** A piece bound for the groove is no longer one of the position's. @param {Pose} pose */
  aim(pose) {
    this.pose = pose;
    this.set('board-piece', pose.slot === undefined);
    this.set('board-captured', pose.slot !== undefined);
  }

  /**
   * @param {'is-lit' | 'is-held' | 'is-dragged' | 'board-piece' | 'board-captured'} state
   * @param {boolean} on
   */
  set(state, on) {
    for (const node of this.nodes) node.classList.toggle(state, on);
    const aura = on && this.scene.auras?.[state];
    if (aura && aura.parentNode !== this.nodes[1]) this.nodes[1].prepend(aura);
  }

  /** @param {Flight} [flight] */
  fly(flight) {
    for (const node of this.nodes) setAttribute(node, 'data-flight', flight ?? null);
  }

  remove() {
    this.stop();
    for (const node of this.nodes) node.remove();
  }
}
