// The picture: its size, and full screen.

class Picture {
  #canvas = byId("screen");
  #context = this.#canvas.getContext("2d", { alpha: false });

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
    addEventListener("resize", () => this.#fit());
  }

  show(rgba) {
    this.#context.putImageData(new ImageData(new Uint8ClampedArray(rgba), this.#canvas.width), 0, 0);
  }

  /** At a whole scale of the display's own pixels. A phone has none to spare, and they are tiny. */
  #fit() {
    const { width, height, style } = this.#canvas;
    const stage = byId("stage").getBoundingClientRect();
    const [across, down] = [stage.width, stage.height].map((side) => side * devicePixelRatio);
    const most = Math.min(across / width, down / height);
    const scale = most < 1 || document.body.classList.contains("touch") ? most : Math.floor(most);
    const length = (pixels) => `${Math.round(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((across - width * scale) / 2);
    style.top = length((down - height * scale) / 2);
  }
}

function switchFullScreen() {
  const root = document.documentElement;
  const asked = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
  asked?.catch(() => {});
}
