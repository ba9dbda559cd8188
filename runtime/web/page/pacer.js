// When to update: sixty times a second, whatever the display does.

const PERIOD_MS = 1000 / 60;
/** How far from 60 Hz the game may run to stay in step with a display. */
const MOST_LEAN = 0.005;
/** Further behind than this is a stall: the time is dropped, and the game does not race after it. */
const MOST_UPDATES = 6;
/** A display that wants an update this many times running is what sets the pace. */
const STEADY_REFRESHES = 30;

class Pacer {
  #due = -Infinity;
  /** Refreshes since the last that needed no update. */
  #steady = 0;

  /** How many updates to run at the refresh of this time. */
  updates(now) {
    const late = (now - this.#due) / PERIOD_MS;
    this.#steady = late < 0 ? 0 : this.#steady + 1;
    if (late < 0) return 0;
    if (late >= MOST_UPDATES) {
      this.#due = now + PERIOD_MS / 2;
      return 1;
    }
    const updates = Math.floor(late) + 1;
    // Half a period late is as far as jitter can be from changing the count.
    const lean = this.#steady < STEADY_REFRESHES ? 0 : clamp((late % 1) - 0.5, MOST_LEAN);
    this.#due += (updates + lean) * PERIOD_MS;
    return updates;
  }
}
