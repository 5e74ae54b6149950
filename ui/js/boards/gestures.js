// Turns presses and drags into `spot` inputs. A tap is always exactly one input. A drag is
// the two taps that it stands for, and only the view says whether the first one lifted a piece.

/** @typedef {{ clientX: number, clientY: number }} Pointer */

/**
 * @typedef {object} Surface
 * @property {(spot: string) => unknown} touch sends the input; its promise ends when the answer is drawn
 * @property {() => string | null} hand the spot that the piece in hand came from
 * @property {(spot: string) => boolean} offersAnother whether a piece other than the one in hand is there to take
 * @property {(pointer: Pointer) => string | null} spotAt
 * @property {(pointer: Pointer | null) => void} carry
 */

/**
 * @typedef {object} Gesture
 * @property {string} spot where it began
 * @property {Pointer} start
 * @property {Pointer} last
 * @property {boolean} touched whether `spot` has been sent
 * @property {boolean} moved whether it went further than a finger wobbles
 * @property {boolean} left whether it clearly went off `spot`
 * @property {Promise<boolean> | null} grip whether it got a piece to carry
 * @property {boolean} carrying
 */

const WOBBLE_PX = 8;
const LEAVE_PX = 20;

/** @param {Surface} surface */
export function createGestures(surface) {
  /** @type {Gesture | null} */
  let current = null;
  /** The answer to the last input, while it is awaited. @type {Promise<void> | null} */
  let answer = null;
  /** Drags that ended before their answers came, and what waits behind them. @type {Promise<void> | null} */
  let backlog = null;

  /** @param {string} spot */
  function touch(spot) {
    const awaited = Promise.resolve(surface.touch(spot)).then(() => {
      if (answer === awaited) answer = null;
    });
    answer = awaited;
    return awaited;
  }

  /** @param {() => unknown} job */
  function enqueue(job) {
    const queued = Promise.resolve(backlog)
      .then(job)
      .then(() => {
        if (backlog === queued) backlog = null;
      });
    backlog = queued;
  }

  /** @param {string} spot */
  function tap(spot) {
    if (backlog) enqueue(() => void touch(spot));
    else touch(spot);
  }

  /**
   * Gets the piece that a drag is about into the hand.
   * @param {Gesture} gesture
   * @param {Promise<void> | null} earlier
   */
  async function grip(gesture, earlier) {
    await earlier;
    await answer;
    if (!gesture.touched) {
      const from = surface.hand();
      if (from !== null && !surface.offersAnother(gesture.spot)) return true;
      gesture.touched = true;
      if (from !== null) touch(from);
      await touch(gesture.spot);
    }
    return surface.hand() === gesture.spot;
  }

  /**
   * @param {string} spot
   * @param {Pointer} pointer
   */
  function press(spot, pointer) {
    // An empty hand lifts at once. A full one waits to see whether this is a tap or a drag.
    const touched = !answer && !backlog && surface.hand() === null;
    current = {
      spot,
      start: pointer,
      last: pointer,
      touched,
      moved: false,
      left: false,
      grip: null,
      carrying: false,
    };
    if (touched) touch(spot);
  }

  /** @param {Pointer} pointer */
  function move(pointer) {
    const gesture = current;
    if (!gesture) return;
    const distance = Math.hypot(
      pointer.clientX - gesture.start.clientX,
      pointer.clientY - gesture.start.clientY,
    );
    gesture.last = pointer;
    gesture.moved ||= distance > WOBBLE_PX;
    gesture.left ||= distance > LEAVE_PX && surface.spotAt(pointer) !== gesture.spot;
    // Swapping the piece in hand for another takes a clear drag: a wobbly tap must still drop it.
    const harmless =
      gesture.touched ||
      (!answer && !backlog && surface.hand() !== null && !surface.offersAnother(gesture.spot));
    if (!gesture.grip && (gesture.left || (gesture.moved && harmless))) {
      gesture.grip = grip(gesture, backlog);
      gesture.grip.then((carrying) => {
        gesture.carrying = carrying;
        if (carrying && current === gesture) surface.carry(gesture.last);
      });
    }
    if (gesture.carrying) surface.carry(pointer);
  }

  /**
   * @param {Gesture} gesture
   * @param {string | null} over
   */
  function drop(gesture, over) {
    // Let go over nothing, a piece returns to where the drag found it: its spot, or the hand.
    const spot = over ?? (gesture.touched ? gesture.spot : null);
    const dropped = spot !== null && surface.hand() !== null ? touch(spot) : null;
    Promise.resolve(dropped).then(() => current?.carrying || surface.carry(null));
  }

  /** @param {Pointer | null} pointer `null` when the system took the pointer away */
  function release(pointer) {
    if (pointer) move(pointer);
    const gesture = current;
    current = null;
    if (!gesture) return;
    if (pointer && !gesture.left) {
      if (gesture.touched) surface.carry(null);
      else if (gesture.carrying) drop(gesture, gesture.spot);
      else tap(gesture.spot);
      return;
    }
    const over = pointer && surface.spotAt(pointer);
    const gripped = gesture.grip ?? (gesture.touched ? grip(gesture, backlog) : null);
    if (gesture.carrying) drop(gesture, over);
    else if (gripped) enqueue(async () => (await gripped) && drop(gesture, over));
  }

  /** Two thumbs overlap: a press that has not moved ends as a tap when the next begins. A drag goes on. */
  function giveWay() {
    if (current && !current.moved) release(current.last);
    return current === null;
  }

  return { press, move, release, tap, giveWay };
}
