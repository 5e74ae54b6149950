// Keeps a scene's pieces in step with the view. Motion comes from comparing two positions,
// so a move, an undo and a jump through the review all take the same way.

/** @import { BoardView, Happening, Piece } from '../bindings' */
/** @import { Point, Pose, Route, Scene } from './types' */
import { Actor } from './actor.js';
import { litPiece, placeAt } from './marks.js';
import { between, easeOut, hump } from './maths.js';
import { posesOf } from './picture.js';

const SET_UP_MS = 420;
const SHAKE_MS = 300;
const JUMPS_MS = 520;
const SHORTEST_MS = 80;
/** How long a captured piece waits for the one that jumps it. */
const CAPTURE_DELAY_MS = 130;

/** @type {(one: Pose, other: Pose) => boolean} */
const samePose = (one, other) =>
  one.x === other.x && one.y === other.y && one.lift === other.lift && one.fade === other.fade;

/** @param {Pose} pose */
const isInPlay = (pose) => pose.fade === 0 && pose.slot === undefined;

/**
 * @param {Route} way
 * @param {number} reach
 * @returns {Route}
 */
function shaken(way, reach) {
  return {
    ms: SHAKE_MS,
    at(progress) {
      const pose = way.at(Math.min(1, progress * 3));
      return { ...pose, x: pose.x + Math.sin(progress * Math.PI * 6) * reach * (1 - progress) };
    },
  };
}

/**
 * Two little jumps on the spot, the second lower, once `way` has been gone.
 * @param {Route} way
 * @param {Pose} top
 * @returns {Route}
 */
function thenJumps(way, top) {
  const ms = way.ms + JUMPS_MS;
  return {
    ms,
    at(progress) {
      const jumped = ((progress * ms - way.ms) / JUMPS_MS) * 1.6;
      if (jumped < 0) return way.at((progress * ms) / way.ms);
      return between(way.at(1), top, jumped < 1 ? hump(jumped) : hump((jumped - 1) / 0.6) * 0.4);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} parent
 */
export function createPieces(scene, parent) {
  /** @type {Map<number, Actor>} */
  const actors = new Map();
  /** Those that have left the board too, for when they come back. @type {Map<number, Actor>} */
  const cast = new Map();
  /** @type {Actor | undefined} */
  let held;
  /** @type {Actor | undefined} */
  let lit;
  /** @type {Actor | undefined} */
  let dragged;
  /** Where the piece in hand goes when the pointer lets go of it. @type {Pose | undefined} */
  let heldPose;
  let lastMotion = -Infinity;
  let longestMs = Infinity;
  let inGroove = 0;

  /** @param {Piece[]} captured */
  const groovePoses = (captured) =>
    captured.flatMap((piece, slot) => (scene.groove ? [{ piece, pose: scene.groove(slot) }] : []));

  /** @type {(piece: Piece, pose: Pose) => Actor} */
  function add(piece, pose) {
    const actor = cast.get(piece.id) ?? new Actor(scene, piece, pose);
    cast.set(piece.id, actor);
    actor.put(pose);
    actors.set(piece.id, actor);
    parent.append(...actor.nodes);
    return actor;
  }

  /** @type {(actor: Actor, pose: Pose, options?: { delay?: number, done?: () => void }) => void} */
  function move(actor, pose, { delay = 0, done } = {}) {
    const route = scene.route(actor.seen(), pose);
    const haste = Math.min(1, longestMs / route.ms);
    const flight = isInPlay(pose) && isInPlay(actor.pose) ? 'high' : 'low';
    actor.travel({ ...route, ms: route.ms * haste }, pose, { delay: delay * haste, flight, done });
    lastMotion = performance.now();
  }

  /** @type {(id: number, actor: Actor) => void} */
  function takeAway(id, actor) {
    const done = () => {
      actor.remove();
      actors.delete(id);
    };
    if (isInPlay(actor.pose)) move(actor, scene.above(actor.pose), { done });
    else done();
  }

  /** @type {(board: BoardView, spot: string | null) => void} */
  function shake(board, spot) {
    const pieces = placeAt(board, spot)?.pieces ?? [];
    const actor = held ?? actors.get(pieces[pieces.length - 1]?.id ?? -1);
    if (!actor) return;
    endDrag();
    const from = actor.seen();
    const to = (actor === held && heldPose) || actor.pose;
    actor.travel(shaken({ ms: SHAKE_MS, at: (progress) => between(from, to, easeOut(progress)) }, 9), to);
  }

  /** @param {BoardView} board */
  function highlight(board) {
    const nowHeld = actors.get(board.hand?.piece.id ?? -1);
    const nowLit = actors.get(litPiece(board)?.id ?? -1);
    if (nowHeld !== held) {
      held?.set('is-held', false);
      nowHeld?.set('is-held', true);
    }
    if (nowLit !== lit) {
      lit?.set('is-lit', false);
      nowLit?.set('is-lit', true);
    }
    held = nowHeld;
    lit = nowLit;
    if (dragged && dragged !== held) endDrag();
  }

  function endDrag() {
    dragged?.set('is-dragged', false);
    dragged = undefined;
  }

  /**
   * Shows a position with no regard for the one before.
   * @param {BoardView} board
   * @param {Piece[]} captured
   * @param {Happening | null} event
   */
  function setUp(board, captured, event) {
    endDrag();
    actors.forEach((actor) => actor.remove());
    actors.clear();
    for (const { piece, pose } of groovePoses(captured)) add(piece, pose);
    inGroove = captured.length;
    const poses = posesOf(scene, board);
    poses.forEach(({ piece, pose }, index) => {
      const drops = event?.kind === 'set-up';
      const actor = add(piece, drops ? scene.above(pose) : pose);
      if (piece === board.hand?.piece) heldPose = pose;
      if (!drops) return;
      actor.travel(scene.route(actor.pose, pose), pose, {
        delay: (SET_UP_MS * index) / Math.max(6, poses.length),
      });
    });
    highlight(board);
  }

  /**
   * Once the last move has landed, every piece jumps for joy.
   * @param {Actor | undefined} last
   */
  function cheer(last) {
    const way = last?.motion?.route;
    if (!way) return;
    for (const actor of actors.values()) {
      const { pose } = actor;
      if (!isInPlay(pose)) continue;
      const before = actor === last ? way : { ms: 0, at: () => pose };
      actor.travel(thenJumps(before, scene.raised(pose)), pose, {
        delay: way.ms - before.ms,
        flight: 'high',
      });
    }
  }

  /**
   * @param {BoardView} board
   * @param {Piece[]} captured
   * @param {Happening | null} event
   */
  function update(board, captured, event) {
    // The faster the player, the shorter each motion, so that the board never falls behind.
    longestMs = Math.max(SHORTEST_MS, (performance.now() - lastMotion) * 1.5);
    const present = new Set();
    const givenBack = captured.length < inGroove ? scene.groove?.(captured.length) : undefined;
    inGroove = captured.length;
    for (const { piece, pose } of [...posesOf(scene, board), ...groovePoses(captured)]) {
      present.add(piece.id);
      const actor =
        actors.get(piece.id) ?? add(piece, isInPlay(pose) ? (givenBack ?? scene.above(pose)) : pose);
      const inHand = piece === board.hand?.piece;
      if (inHand) heldPose = pose;
      if ((inHand && actor === dragged) || samePose(actor.pose, pose)) continue;
      move(actor, pose, { delay: isInPlay(pose) ? 0 : CAPTURE_DELAY_MS });
    }
    actors.forEach((actor, id) => {
      if (!present.has(id) && actor.pose.fade === 0) takeAway(id, actor);
    });
    highlight(board);
    if (event?.kind === 'refused' && event.spot) shake(board, event.spot);
    if (event?.kind === 'solved') cheer(actors.get(event.piece.id));
    if (event?.kind === 'hinted')
      lit?.travel(thenJumps(scene.route(lit.seen(), lit.pose), scene.raised(lit.pose)), lit.pose);
  }

  /**
   * Makes the piece in hand follow a pointer; `null` sends it back to where it waits.
   * @param {Point | null} pointer
   */
  function drag(pointer) {
    if (pointer && held) {
      dragged = held;
      held.set('is-dragged', true);
      held.put(scene.dragged(pointer));
    } else if (dragged && heldPose) {
      longestMs = Infinity;
      move(dragged, heldPose);
      endDrag();
    }
  }

  return { setUp, update, drag };
}
