import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that `variable` names, or else the first of `names` that is on PATH. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; ${variable} can name it`);
  return found;
}
