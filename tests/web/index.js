// Every test of the browser version in one process, whose phones share one browser.
import { runTestsBeside } from '../support/one-process.js';

await runTestsBeside(import.meta.url);
