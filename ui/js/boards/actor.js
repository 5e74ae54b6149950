// One piece on the page: two lasting nodes, moved by transforms. Their style always holds the
// final pose and an animation only shows the way there, so cutting one short loses nothing.

import { clamp, percent } from './maths.js';
import { drawing, setAttribute } from './svg.js';

/** @typedef {import('./types.js').Pose} Pose */
/** @typedef {import('./types.js').Route} Route */

/** A piece in flight passes over those at rest, and a high one over a low one. @typedef {'low' | 'high'} Flight */

const MS_PER_KEYFRAME = 22;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Actor {
  /** @type {{ route: Route, delay: number, animations: Animation[] } | null} */
  motion = null;

  /**
   * @param {import('./types.js').Scene} scene
   * @param {import('../bindings.js').Piece} piece
   * @param {Pose} pose
   */
  constructor(scene, piece, pose) {
    const { area, back, front, order } = scene.sprite(piece);
    this.scene = scene;
    this.area = area;
    this.pose = pose;
    this.nodes = [back, front].map((art, side) => {
      const node = document.createElement('div');
      node.className = `board-piece ${side ? 'is-front' : 'is-back'}`;
      node.style.setProperty('--order', String(order));
      node.style.left = percent(area.x / scene.width);
      node.style.top = percent(area.y / scene.height);
      node.style.width = percent(area.width / scene.width);
      node.style.height = percent(area.height / scene.height);
      node.style.transformOrigin = `${percent(-area.x / area.width)} ${percent(-area.y / area.height)}`;
      node.append(drawing('board-layer', area, [art]));
      return node;
    });
    this.put(pose);
  }

  /**
   * Shares of the piece's own box keep it in place at any size of the board.
   * @param {import('./types.js').Look} look
   */
  styleOf({ x, y, scale, opacity }) {
    const transform = `translate(${percent(x / this.area.width)},${percent(y / this.area.height)}) scale(${scale.toFixed(3)})`;
    return { transform, opacity: opacity.toFixed(2) };
  }

  /** Where the piece is seen now, found without asking for a layout. */
  seen() {
    if (!this.motion) return this.pose;
    const { route, delay, animations } = this.motion;
    return route.at(clamp((Number(animations[0]?.currentTime) - delay) / route.ms, 0, 1));
  }

  /** @param {Pose} pose */
  put(pose) {
    this.motion?.animations.forEach((animation) => animation.cancel());
    this.motion = null;
    this.fly();
    this.pose = pose;
    this.scene
      .looks(pose)
      .forEach((look, side) => Object.assign(this.nodes[side]?.style ?? {}, this.styleOf(look)));
  }

  /**
   * @param {Route} route
   * @param {Pose} pose where it ends
   * @param {{ delay?: number, flight?: Flight, done?: () => void }} [options] `done` is skipped if another motion takes over
   */
  travel(route, pose, { delay = 0, flight, done } = {}) {
    this.put(pose);
    if (reducedMotion.matches) {
      done?.();
      return;
    }
    const steps = Math.ceil(route.ms / MS_PER_KEYFRAME);
    const frames = Array.from({ length: steps + 1 }, (_, step) => this.scene.looks(route.at(step / steps)));
    const animations = this.nodes.map((node, side) =>
      node.animate(
        frames.map((looks) => this.styleOf(looks[side ? 1 : 0])),
        { duration: route.ms, delay, fill: 'backwards' },
      ),
    );
    const motion = { route, delay, animations };
    this.motion = motion;
    this.fly(flight);
    animations[0]?.addEventListener('finish', () => {
      if (this.motion !== motion) return;
      this.motion = null;
      this.fly();
      done?.();
    });
  }

  /**
   * @param {'is-lit' | 'is-held' | 'is-dragged' } state
   * @param {boolean} on
   */
  set(state, on) {
    for (const node of this.nodes) node.classList.toggle(state, on);
  }

  /** @param {Flight} [flight] */
  fly(flight) {
    for (const node of this.nodes) setAttribute(node, 'data-flight', flight ?? null);
  }

  remove() {
    for (const node of this.nodes) node.remove();
  }
}
