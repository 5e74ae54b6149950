import type { createAnnouncer } from './announcer.js';
import type { Happening, Input, Screen, View } from './bindings';
import type { Child, Tag } from './dom.js';
import type { createFocus } from './focus.js';
import type { createPresses } from './presses.js';

/** All that the page needs of a shell. */
export interface Transport {
  /** Gives the current view. Later views that no input asked for go to `onView`. */
  connect(onView: (view: View) => void): Promise<View>;
  input(input: Input): Promise<View>;
  /** Hands a sentence to the screen reader, where the web view's live regions do not reach it. */
  announce?: (text: string) => void;
  extend?: (app: App) => Extras;
}

/** What one shell adds to the page, at the places that the page leaves for it. */
export interface Extras {
  /** What is drawn in place of the view's screen. */
  cover(view: View): ScreenModule<Screen> | null;
  onHome(): Child;
  inSettings(): Child;
  inAlert(alert: NonNullable<View['alert']>): Child;
  /** A dialog of its own over `place`, the screen on show. */
  dialog(place: string): Tag | null;
}

/** One running page, as its screens, handlers and effects see it. */
export interface App {
  send(input: Input): void;
  /** Resolves once the input's view is drawn. */
  sendAndWait(input: Input): Promise<void>;
  /** Runs `task` once every earlier input has been drawn. What it sends keeps its place in the queue. */
  inTurn(task: () => void): void;
  /** Keeps the page busy, and its inputs waiting, until `work` is done. */
  holdUntil(work: Promise<unknown>): void;
  /** Whether the DOM is still to catch up with something that the player did. */
  isLagging(): boolean;
  /** The view in the DOM. */
  view(): View | null;
  /** This app's one value made by `make`, for what a screen remembers between views. */
  local<T>(make: () => T): T;
  /** Draws the same view again, after a change to something `local`. */
  redraw(): void;
  focus: ReturnType<typeof createFocus>;
  presses: ReturnType<typeof createPresses>;
  announcer: ReturnType<typeof createAnnouncer>;
  extras?: Extras;
}

export interface Context {
  app: App;
  view: View;
  /** The view drawn before this one. */
  previous: View | null;
  /** The cue's event, the first time that it is drawn. */
  event: Happening | null;
}

export type ScreenName = Screen['name'];
export type ScreenOf<Name extends ScreenName> = Extract<Screen, { name: Name }>;

/** A screen's view, as its module is given it. */
export type Shown<S> = S & Pick<View, 'notice'>;

/** What a file in `screens/` exports. */
export interface ScreenModule<S> {
  render: (screen: Shown<S>, context: Context) => Tag;
  /** A dialog over the screen. */
  dialog?: (screen: Shown<S>, context: Context) => Tag | null;
  /** Names the part on show, where one screen has several that count as places of their own. */
  part?: (screen: Shown<S>) => string;
  /** What has just happened, to be said. */
  news?: (screen: Shown<S>, context: Context) => string;
  /** What holds now, said as it changes. */
  status?: (screen: Shown<S>, context: Context) => string;
  /** Plays the view's sounds, once it is in the DOM. A muted app does not call it. */
  sound?: (screen: Shown<S>, context: Context) => void;
  /** Called once another screen has taken this one's place. */
  leave?: (app: App) => void;
}
