// One piece on the page: two lasting nodes, moved by transforms. Starting a motion only notes
// its route, so drawing a view stays cheap; one frame loop moves whatever is under way.

import { clamp, percent } from './maths.js';
import { drawing, setAttribute } from './svg.js';

/** @typedef {import('./types.js').Pose} Pose */
/** @typedef {import('./types.js').Route} Route */

/** A piece in flight passes over those at rest, and a high one over a low one. @typedef {'low' | 'high'} Flight */

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {Set<Actor>} */
const moving = new Set();
let frameAsked = false;

function askFrame() {
  if (frameAsked || moving.size === 0) return;
  frameAsked = true;
  requestAnimationFrame(() => {
    frameAsked = false;
    const now = performance.now();
    for (const actor of moving) actor.advance(now);
    askFrame();
  });
}

export class Actor {
  /** @type {{ route: Route, start: number, done?: () => void } | null} */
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
  }

  /**
   * Shares of the piece's own box keep it in place at any size of the board.
   * @param {Pose} pose
   */
  show(pose) {
    const { width, height } = this.area;
    this.scene.looks(pose).forEach(({ x, y, scale, opacity }, side) => {
      const { style } = this.nodes[side];
      style.transform = `translate(${percent(x / width)},${percent(y / height)}) scale(${scale.toFixed(3)})`;
      style.opacity = opacity.toFixed(2);
    });
  }

  /** Where the piece is seen, found without asking for a layout. */
  seen(now = performance.now()) {
    if (!this.motion) return this.pose;
    const { route, start } = this.motion;
    return route.at(clamp((now - start) / route.ms, 0, 1));
  }

  /** @param {number} now */
  advance(now) {
    const { motion } = this;
    if (motion && now < motion.start + motion.route.ms) {
      this.show(this.seen(now));
    } else {
      this.put(this.pose);
      motion?.done?.();
    }
  }

  /** @param {Pose} pose */
  put(pose) {
    moving.delete(this);
    this.motion = null;
    this.pose = pose;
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
    this.pose = pose;
    this.motion = { route, start: performance.now() + delay, done };
    this.fly(flight);
    moving.add(this);
    askFrame();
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
    moving.delete(this);
    for (const node of this.nodes) node.remove();
  }
}
