// Programs that a test starts. Each has its own process group, which ends with the test's process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { constants } from 'node:os';
import { until } from './waiting.js';

const running = new Set();

process.prependListener('exit', () => running.forEach((program) => program.signal('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

/** The fields of /proc/PID/stat after the name, so that index 0 is the state; none if it is gone. */
export function statOf(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    return [];
  }
}

export class Program {
  /** What it has written to its standard output and error. */
  output = '';
  /** Its exit code or signal, once it has ended. */
  ending;

  constructor(command, args, env = process.env) {
    this.command = command;
    const child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.pid = child.pid;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
      stream.unref();
    }
    child.on('error', (error) => (this.ending = error.message));
    child.on('exit', (code, signal) => (this.ending = code ?? signal));
    // A program that a failed test left behind must not keep the tests from ending.
    child.unref();
    running.add(this);
  }

  /** Waits for something that the program is to bring about, and fails at once if it ends first. */
  until(what, look) {
    return until(what, async () => {
      const seen = await look();
      if (!seen && this.ending !== undefined) {
        throw new Error(`${this.command} ended (${this.ending}) before ${what}\n${this.output}`);
      }
      return seen;
    });
  }

  async ended() {
    await until(`${this.command} to end`, () => this.ending !== undefined);
    return this.ending;
  }

  /** The living processes of its group, each with its parent. */
  members() {
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    return pids.flatMap((pid) => {
      const [state, parent, group] = statOf(pid);
      return Number(group) === this.pid && state !== 'Z'
        ? [{ pid: Number(pid), parent: Number(parent) }]
        : [];
    });
  }

  signal(signal) {
    try {
      if (this.pid && running.has(this)) process.kill(-this.pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  /** Ends the program and all that it started. */
  async stop(signal = 'SIGKILL') {
    this.signal(signal);
    if (running.has(this)) await until(`${this.command} to end`, () => this.members().length === 0);
    running.delete(this);
  }
}

/** A loopback port that nothing listens on just now. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
