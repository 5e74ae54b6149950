// A copy of engine.js, since that script can hold only one instance.

export * from './engine';
export { default } from './engine';
