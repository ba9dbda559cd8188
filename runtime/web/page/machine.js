// The page's end of the worker that holds the machine and the cart.

/** Counted in ticks, not by the clock, so that a computer that sleeps does not stop the cart. */
const PATIENCE_TICKS = 10;
const TICK_MS = 500;
const WORKER = URL.createObjectURL(
  new Blob([byId("worker").textContent], { type: "text/javascript" }),
);

class Machine {
  #worker = new Worker(WORKER);
  #watch = setInterval(() => this.#tick(), TICK_MS);
  #silentTicks = 0;
  #waiting = null;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      this.#silentTicks = 0;
      if (!data.isWorking) this.#answer(data);
    };
    this.#worker.onerror = ({ message }) => this.#answer({ crash: message ?? "no worker started" });
  }

  get isBusy() {
    return this.#waiting !== null;
  }

  /** One request of worker/main.js at a time. A reply with a `crash` is the last. */
  ask(request, details) {
    this.#worker.postMessage([request, details]);
    return new Promise((resolve) => (this.#waiting = resolve));
  }

  /** A request that is waiting gets no reply. */
  end() {
    this.#worker.terminate();
    this.#waiting = null;
    clearInterval(this.#watch);
  }

  #answer(reply) {
    const resolve = this.#waiting;
    this.#waiting = null;
    if ("crash" in reply) this.end();
    resolve?.(reply);
  }

  #tick() {
    if (this.isBusy && ++this.#silentTicks > PATIENCE_TICKS) {
      this.#answer({ crash: "the cart did not finish its frame: an endless loop, or too much work" });
    }
  }
}
