// Parts of the tests of double presses that run in the page. Each must name nothing outside itself.

/** Stops the page's clock, so that a busy machine cannot stretch the gap between two presses. */
export function holdClock() {
  let now = Math.ceil(performance.now());
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.passTime = (ms) => (now += ms);
}

/**
 * Presses each button of each scene, in each way, three times in quick succession: twice before the
 * answer and once after it. The answer is the same scene and then, for each kind of button, one that has
 * another button in that very place. Events are made up, as thousands of real ones would take minutes.
 * Unless it is to be `thorough`, the last of a list stands for the list, and a button that another scene of
 * its screen has had is pressed in one way only. Returns what acted wrongly, and how much was tried.
 */
export async function pressEverythingAgain({ scenes, ways, thorough }) {
  const faults = [];
  const tried = { buttons: 0, traps: 0, shielded: 0, questions: 0 };
  let serial = 2e6;
  let reply = null;
  window.__TAURI__.core.invoke = () => new Promise((resolve) => (reply = resolve));
  const acted = [];
  document.addEventListener('click', ({ target }) => {
    // By now its own handler may have taken the button out of the page.
    const button = target.closest('button:not([data-spot])');
    if (button) acted.push(button.dataset.action);
  });

  const drain = async () => {
    for (let turn = 0; turn < 20; turn++) await null;
  };
  const fresh = (view) => ({ ...view, cue: null, serial: ++serial });
  const show = (view) => window.bridgePush(fresh(view));
  /** With no tab or mode left over from another scene of its screen. */
  const showAnew = (view) =>
    [Object.values(scenes).find(({ screen }) => screen.name !== view.screen.name), view].forEach(show);
  /** Answers every input that waits with `view`. A button that sent none gets it all the same. */
  async function answer(view) {
    if (!reply) show(view);
    while (reply) {
      const resolve = reply;
      reply = null;
      resolve(fresh(view));
      await drain();
    }
  }
  const buttons = () =>
    [...document.querySelectorAll('#app button:enabled:not([data-spot])')].filter((each) =>
      each.checkVisibility(),
    );
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isKey = (way) => way === 'Enter' || way === ' ';
  const holds = ({ left, top, right, bottom }, { x, y }) => left < x && x < right && top < y && y < bottom;

  function press(way, { x, y }) {
    const init = { bubbles: true, cancelable: true };
    if (isKey(way)) {
      const target = document.activeElement;
      const isLeftToBrowser = target.dispatchEvent(new KeyboardEvent('keydown', { ...init, key: way }));
      if (isLeftToBrowser && target.matches('button')) target.click();
      return;
    }
    const target = document.elementFromPoint(x, y);
    if (!target || target.closest(':disabled, [data-screen=play] .board')) return;
    Object.assign(init, { clientX: x, clientY: y, pointerType: way, detail: 1 });
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'])
      target.dispatchEvent(new PointerEvent(type, init));
  }

  /** Shows a scene and makes a first press on its `nth` button of that `data-action`. */
  function begin(view, { action, nth }, way) {
    window.passTime(1000);
    show(view);
    const find = () => buttons().filter(({ dataset }) => dataset.action === action)[nth];
    // An earlier press may have switched the screen to a mode of its own, which leaving it ends.
    if (!find()) showAnew(view);
    const button = find();
    if (!button) throw new Error(`${action} is no longer on ${view.screen.name}`);
    button.scrollIntoView({ block: 'center' });
    button.focus({ preventScroll: true });
    const box = button.getBoundingClientRect();
    const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const repeats = 'repeats' in button.dataset;
    acted.length = 0;
    press(way, place);
    return { box, place, repeats };
  }

  function buttonsOf(view) {
    showAnew(view);
    const actions = buttons().map(({ dataset }) => dataset.action);
    return actions.map((action, index) => ({
      action,
      nth: actions.slice(0, index).filter((other) => other === action).length,
      isLast: actions.lastIndexOf(action) === index,
    }));
  }
  const survey = Object.entries(scenes).map(([name, view]) => ({
    name,
    view,
    buttons: buttonsOf(view),
    boxes: buttons().map((each) => each.getBoundingClientRect()),
    weight: document.querySelectorAll('#app *').length,
    hasFocusedButton: buttons().some((each) => 'autofocus' in each.dataset),
  }));

  // The lightest scenes make the quickest answers.
  survey.sort((a, b) => a.weight - b.weight);

  /** `replyTo` gives the scene that answers a press at a place. */
  async function drum(scene, button, way, replyTo) {
    const { action } = button;
    const { place, repeats } = begin(scene.view, button, way);
    const next = replyTo(place);
    window.passTime(120);
    // A key waits for its turn, and so meets the answer. One that asked for none has nothing to wait for.
    const waits = isKey(way) && reply !== null;
    press(way, place);
    await answer(next.view);
    window.passTime(600);
    const target = isKey(way) ? document.activeElement : document.elementFromPoint(place.x, place.y);
    if (next !== scene && target?.closest('button:enabled:not([data-spot])')) {
      tried.shielded++;
      if (!document.body.hasAttribute('data-busy')) faults.push(`${scene.name} ${action}: not busy`);
    }
    press(way, place);
    if (reply) await answer(next.view);
    const times = !repeats ? 1 : next === scene ? 3 : waits ? 1 : 2;
    if (String(acted) !== String(Array(times).fill(action)))
      faults.push(`${scene.name} ${action} by "${way}", then ${next.name}: ${acted.join(', ') || 'nothing'}`);
  }

  const kinds = new Set();
  for (const scene of survey) {
    const others = survey.filter((other) => other.view.screen.name !== scene.view.screen.name);
    const kindOf = ({ action }) => [scene.view.screen.name, scene.view.question?.code, action].join();
    const isNew = (button) => thorough || !kinds.has(kindOf(button));
    const due = scene.buttons.filter(({ isLast }) => thorough || isLast);
    for (const [turn, way] of ways.entries())
      for (const [index, button] of due.entries())
        if (isNew(button) || (tried.buttons + index) % ways.length === turn)
          await drum(scene, button, way, () => scene);
    tried.buttons += due.length;
    for (const button of due.filter((each) => each.isLast && isNew(each))) {
      kinds.add(kindOf(button));
      // A change of screen is what costs time, so the ways take turns at it.
      const turn = tried.traps++;
      const way = ways[turn % ways.length];
      await drum(scene, button, way, (place) => {
        const traps = others.filter((other) =>
          isKey(way) ? other.hasFocusedButton : other.boxes.some((box) => holds(box, place)),
        );
        return traps[turn % Math.min(traps.length, 4)] ?? others[0];
      });
    }
  }

  for (const { name, view } of survey.filter(({ view }) => view.question)) {
    const unasked = { ...view, question: null };
    for (const button of buttonsOf(unasked)) {
      const { action } = button;
      const { box } = begin(unasked, button, ways[0]);
      await answer(view);
      const yes = document.querySelector('[data-action=confirm]').getBoundingClientRect();
      const dialog = document.querySelector('dialog').getBoundingClientRect();
      tried.questions++;
      if (overlap(yes, box)) faults.push(`${name}: the yes lies under ${action}`);
      if (dialog.top < 0 || dialog.bottom > innerHeight) faults.push(`${name}: pushed out by ${action}`);
    }
  }
  return { faults, tried };
}
