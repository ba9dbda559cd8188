// The picture: its size, the corner buttons beside it, and full screen.
/* global byId */
/* exported Picture, setFullScreen */

/** The margin that the corner buttons need, in CSS pixels. */
const CORNER = 44;

class Picture {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
  #context = this.#canvas.getContext("2d", { alpha: false });
  #fills = false;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
    addEventListener("resize", () => this.#fit());
  }

  /** @param {Uint8Array<ArrayBuffer>} rgba */
  show({ buffer, byteOffset, length }) {
    const pixels = new Uint8ClampedArray(buffer, byteOffset, length);
    this.#context?.putImageData(new ImageData(pixels, this.#canvas.width), 0, 0);
  }

  /** @param {boolean} fills As large as fits, and not at a whole scale. */
  setFilling(fills) {
    if (fills === this.#fills) return;
    this.#fills = fills;
    this.#fit();
  }

  /** A scale counts the display's own pixels. A phone has none to spare, and they are tiny. */
  #fit() {
    const { width, height, style } = this.#canvas;
    const stage = byId("stage").getBoundingClientRect();
    const [across, down] = [stage.width, stage.height].map((side) => side * devicePixelRatio);
    const most = Math.min(across / width, down / height);
    const isTouch = document.body.classList.contains("touch");
    const scale = most < 1 || isTouch || this.#fills ? most : Math.floor(most);
    const length = (/** @type {number} */ pixels) => `${Math.round(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((across - width * scale) / 2);
    style.top = length((down - height * scale) / 2);

    // A touch screen's layout always leaves room above the right hand.
    const { top, right } = this.#canvas.getBoundingClientRect();
    const isAbove = isTouch || top >= CORNER;
    byId("corner").classList.toggle("beside", !isAbove);
    byId("corner").hidden = !isAbove && innerWidth - right < CORNER;
  }
}

/** @param {boolean} isOn */
function setFullScreen(isOn) {
  const asked = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  asked?.catch(() => {});
}
