// The time, as the engine is told it.

/** Its milliseconds stand still while the game is covered, so that no download costs a child points. */
export class Clock {
  #lostMs = 0;
  /** @type {number | null} */
  #stoppedAt = null;

  now() {
    const date = new Date();
    const ms = Math.floor((this.#stoppedAt ?? performance.now()) - this.#lostMs);
    return JSON.stringify({
      ms,
      utc_ms: date.getTime(),
      offset_minutes: -Math.round(date.getTimezoneOffset()),
    });
  }

  stop() {
    this.#stoppedAt ??= performance.now();
  }

  /** Returns how long it stood still. */
  goOn() {
    const stillMs = this.#stoppedAt === null ? 0 : performance.now() - this.#stoppedAt;
    this.#lostMs += stillMs;
    this.#stoppedAt = null;
    return stillMs;
  }
}
