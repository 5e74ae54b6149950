// A display of our own, with a window manager, so that focus and minimising are real.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from './paths.js';
import { Program } from './programs.js';

const run = promisify(execFile);

/** The environment of a user whose home is `home`, with no session bus and nothing from outside. */
function userEnvironment(home) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_DATA_HOME: join(home, 'data'),
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_CACHE_HOME: join(home, 'cache'),
    XDG_RUNTIME_DIR: home,
    // Without an address, D-Bus would start a bus that outlives the test.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    LANG: 'C.UTF-8',
  };
}

export class Desktop {
  #programs = [];
  #home = scratchFolder();
  #display;

  /** `options` go to Xvfb. */
  static async start({ width = 1440, height = 1000, options = [] } = {}) {
    const desktop = new Desktop();
    const screen = ['-screen', '0', `${width}x${height}x24`, ...options];
    const server = desktop.launch('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...screen]);
    desktop.#display = `:${await server.until('a display', () => server.output.match(/^(\d+)\n/m)?.[1])}`;
    const manager = desktop.launch('openbox', ['--sm-disable', '--startup', 'echo managing']);
    await manager.until('a window manager', () => manager.output.includes('managing'));
    return desktop;
  }

  environment(home = this.#home) {
    return { ...userEnvironment(home), DISPLAY: this.#display };
  }

  /** Starts a program that lasts until the desktop stops, at most. */
  launch(command, args = [], env = this.environment()) {
    const program = new Program(command, args, env);
    this.#programs.push(program);
    return program;
  }

  /** Runs a program to its end, and returns what it printed. */
  async run(command, ...args) {
    const { stdout } = await run(command, args.map(String), { env: this.environment(), timeout: 60_000 });
    return stdout.trim();
  }

  xdotool(...args) {
    return this.run('xdotool', ...args);
  }

  /** The windows on show, of one process. xdotool fails when it finds none. */
  async windowsOf(pid) {
    const found = await this.xdotool('search', '--onlyvisible', '--pid', pid).catch(() => '');
    return found.split('\n').filter(Boolean);
  }

  activeWindow() {
    return this.xdotool('getactivewindow').catch(() => undefined);
  }

  async geometry(window) {
    const lines = (await this.xdotool('getwindowgeometry', '--shell', window)).split('\n');
    const { X, Y, WIDTH, HEIGHT } = Object.fromEntries(lines.map((line) => line.split('=')));
    return { x: Number(X), y: Number(Y), width: Number(WIDTH), height: Number(HEIGHT) };
  }

  async stop() {
    const [server, ...clients] = this.#programs.splice(0);
    await Promise.all(clients.map((program) => program.stop()));
    // Asked politely, the X server removes its socket and its lock file.
    await server?.stop('SIGTERM');
  }
}
