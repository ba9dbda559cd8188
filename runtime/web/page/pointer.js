// The mouse, or a finger on the picture.
/* global Latch */
/* exported Pointer */

class Pointer {
  #latch = new Latch();
  /** @type {number[] | null} */
  #at = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = (event) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const pixel = (/** @type {number} */ offset) => Math.floor((offset * canvas.width) / width);
      const [x, y] = [pixel(event.clientX - left), pixel(event.clientY - top)];
      this.#at = x >= 0 && y >= 0 && x < canvas.width && y < canvas.height ? [x, y] : null;
      this.#latch.set(event.buttons & 3);
    };
    canvas.onpointerleave = canvas.onpointercancel = (event) => {
      this.#latch.set(0);
      // The pointer stays where a finger was lifted, so that the cart sees the tap and its end.
      if (event.pointerType === "mouse") this.#at = null;
    };
    canvas.oncontextmenu = (event) => event.preventDefault();
  }

  /** Its x, y, buttons, and whether it is there. */
  sample() {
    const buttons = this.#latch.sample();
    return this.#at ? [...this.#at, buttons, 1] : [0, 0, 0, 0];
  }
}
