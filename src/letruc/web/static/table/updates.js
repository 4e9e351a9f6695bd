// The requests that change the table. They go one at a time, so that their answers are shown in order.

export class UpdateQueue {
  #last = Promise.resolve();
  #superseded = new AbortController();
  #added = 0;
  #ended = 0;

  get isIdle() {
    return this.#ended === this.#added;
  }

  /** How many there have been. If this grows while a poll is out, the poll's answer may be older than the table. */
  get count() {
    return this.#added;
  }

  /** Aborts the signal of every update so far: a move may be waiting for the line. */
  supersede() {
    this.#superseded.abort();
    this.#superseded = new AbortController();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} update deals with its own failure */
  add(update) {
    const { signal } = this.#superseded;
    this.#added += 1;
    this.#last = this.#last
      .then(() => update(signal))
      .finally(() => {
        this.#ended += 1;
      });
    return this.#last;
  }
}
