// Hands for the boards' tests, and eyes that read the drawing rather than its attributes.
import { until } from '../../support/waiting.js';
import { start } from './driver.js';

/** Opens the app on a board, with its motion unless `options` says otherwise. */
export async function openBoard(t, inputs, options) {
  const app = await start(t, inputs, { reducedMotion: 'no-preference', ...options });
  await app.page.evaluate(() => document.fonts.ready);
  await atRest(app);
  return app;
}

/** Waits until the page has stopped asking for frames and nothing of the board is animated. */
export async function atRest({ page, idle }) {
  await idle();
  await until('the board to come to rest', () =>
    page.evaluate(async () => {
      const ask = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, ask(callback));
      for (let frame = 0; frame < 2; frame++) await new Promise(ask);
      window.requestAnimationFrame = ask;
      // A motion gets its keyframes just after its first frame.
      await new Promise((resolve) => setTimeout(resolve, 1));
      const animations = document.querySelector('.board')?.getAnimations({ subtree: true }) ?? [];
      return asked === 0 && animations.length === 0;
    }),
  );
}

export async function middleOf({ page }, spot) {
  const { x, y, width, height } = await page.locator(`[data-spot="${spot}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A mouse, a pen or a finger, through the browser's own input. A place is a spot or a point. */
export async function pointer(app, kind) {
  const session = await app.page.context().newCDPSession(app.page);
  const MOUSE = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' };
  const TOUCH = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
  const pointOf = (place) => (typeof place === 'string' ? middleOf(app, place) : place);
  let at;
  function dispatch(action) {
    const pressed = action === 'down' || action === 'move';
    if (kind === 'touch') {
      return session.send('Input.dispatchTouchEvent', {
        type: TOUCH[action],
        touchPoints: pressed ? [at] : [],
      });
    }
    const buttons = { button: 'left', buttons: Number(pressed), clickCount: 1 };
    return session.send('Input.dispatchMouseEvent', {
      type: MOUSE[action],
      pointerType: kind,
      ...at,
      ...buttons,
    });
  }
  const hand = {
    session,
    async down(place) {
      at = await pointOf(place);
      await dispatch('down');
    },
    async move(place) {
      const [from, to] = [at, await pointOf(place)];
      for (const share of [0.3, 0.7, 1]) {
        at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        await dispatch('move');
      }
    },
    up: () => dispatch('up'),
    cancel: () => dispatch('cancel'),
    async tap(...places) {
      for (const place of places) {
        await hand.down(place);
        await hand.up();
      }
    },
    async drag(from, ...way) {
      await hand.down(from);
      for (const place of way) await hand.move(place);
      await hand.up();
    },
  };
  return hand;
}

/** For each spot, the pieces drawn on it from the bottom up: a disc's number, a marble's glass. */
export function drawn({ page }) {
  return page.evaluate(() => {
    const pieces = [...document.querySelectorAll('.board-piece.is-front')]
      .map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const look = node.textContent || node.querySelector('[fill^="url"]').getAttribute('fill');
        return { look, x: x + width / 2, y: y + height / 2 };
      })
      .sort((one, other) => other.y - one.y);
    const spots = [...document.querySelectorAll('[data-spot]')].map((spot) => {
      const { left, right, top, bottom } = spot.getBoundingClientRect();
      const on = pieces.filter(({ x, y }) => Math.abs(x - (left + right) / 2) < 1 && y > top && y < bottom);
      return [spot.dataset.spot, on.map(({ look }) => look)];
    });
    const astray = pieces.length - spots.flatMap(([, on]) => on).length;
    return { ...Object.fromEntries(spots.filter(([, on]) => on.length)), ...(astray && { astray }) };
  });
}
