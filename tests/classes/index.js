// Every test of classes in one process, whose teachers and pupils share one browser.
import { runTestsBeside } from '../support/one-process.js';

await runTestsBeside(import.meta.url);
