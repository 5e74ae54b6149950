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

  goOn() {
    if (this.#stoppedAt !== null) this.#lostMs += performance.now() - this.#stoppedAt;
    this.#stoppedAt = null;
  }
}
