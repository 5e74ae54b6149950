// Every test of the page in one process, which starts one browser and records the scenes once.
import { runTestsBeside } from '../support/one-process.js';

await runTestsBeside(import.meta.url);
