// The exports of ../src/browser.rs. The packaging puts wasm-bindgen's engine.js here.

export interface Instance {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global<'i32'>;
}

export default function instantiate(options: { module_or_path: WebAssembly.Module }): Promise<Instance>;
export function start(setup: string, now: string): void;
/** Returns a `Verdict`, as JSON. */
export function handle(event: string, now: string): string;
export function carry(): string;
export function supplyAtlas(bytes: Uint8Array): void;
export function runSearch(job: string): string;
