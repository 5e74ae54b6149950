// What the shell and the crate in ../src say to each other.

import type { Input } from '../js/bindings';

export interface Reading {
  /** The text of each file; `null` if IndexedDB would not hand them over. */
  files: Record<string, string> | null;
  interim: string | null;
}

export interface Batch {
  set_aside: string[];
  writes: { current: string; previous: string; text: string }[];
  /** It holds something finished, such as a phase. */
  is_lasting: boolean;
}
export type WriteOutcome = 'done' | 'full' | 'failed';

export interface Request {
  url: string;
  body: string | null;
  timeoutMs: number;
  maxAnswerBytes: number;
}
export type Trouble = 'no-connection' | 'timeout' | 'redirect' | 'broken';
export interface Answer {
  status: number;
  retryAfter: string | null;
  date: string | null;
  body: number[];
}
export type Reply = { answered: Answer } | { unanswered: Trouble };

/** `job` and `report` are JSON that only the engine reads. A search that failed has no report. */
export interface Search {
  number: number;
  job: string;
}
export interface Found {
  number: number;
  report: string | null;
}

export interface Export {
  file_name: string;
  text: string;
}

export type Command =
  | { write: Batch }
  | { interim: string }
  | { request: Request }
  | { search: Search }
  | { export: Export }
  | 'read'
  | 'cancel-request'
  | 'cancel-search'
  | 'reload'
  | 'quit';

export type Event =
  | { input: Input }
  | { link: string }
  | { read: Reading }
  | { written: WriteOutcome }
  | { found: Found }
  | { exported: boolean }
  | { brought: string }
  | Reply
  | 'away'
  | 'blurred'
  | 'closing'
  | 'front'
  | 'timer'
  | 'outdated'
  | 'taken-over';

/** `view` is a `View` as JSON, or `null` while what it would show is being stored. */
export interface Outcome {
  commands: Command[];
  due_in: number | null;
  bookmark: string;
  view: string | null;
}
/** `Err` has the engine's words for an event that it turns down. */
export type Verdict = { Ok: Outcome } | { Err: string };

export interface Whole {
  module: WebAssembly.Module;
  atlas: Uint8Array;
}

/** What a visit has to fetch before it can start. `server` is the ranking's address. */
export interface Parts {
  module: WebAssembly.Module;
  server: string | null;
}

/** What the packaging writes into the page. Paths start at the version's folder. */
export interface Build {
  openingBytes: number;
  wholeBytes: number;
  later: string[];
}

/** Chromium's `beforeinstallprompt`. */
export interface InstallPrompt extends globalThis.Event {
  prompt(): Promise<unknown>;
}
