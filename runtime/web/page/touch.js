// The pad that is drawn on a touch screen. A finger can slide from one button to the next.
/* global BIT, BUTTONS, Latch, PROMPTS, byId */
/* exported TouchPad */

/** How far from the d-pad's middle a finger must be, as a part of its width. */
const DPAD_REST = 0.1;
/** The sine of 22.5°, so that the eight directions are equally wide. */
const DIAGONAL = 0.38;

/** @param {PointerEvent} event */
function direction({ clientX, clientY }) {
  const { left, top, width } = byId("dpad").getBoundingClientRect();
  const [x, y] = [clientX - left - width / 2, clientY - top - width / 2];
  const length = Math.hypot(x, y);
  /** @type {(along: number, less: number, more: number) => number} */
  const way = (along, less, more) =>
    Math.abs(along) < length * DIAGONAL ? 0 : along < 0 ? less : more;
  return length < width * DPAD_REST ? 0 : way(x, BIT.left, BIT.right) | way(y, BIT.up, BIT.down);
}

/** @param {PointerEvent} event */
function buttonUnder({ clientX, clientY }) {
  return BIT[document.elementFromPoint(clientX, clientY)?.getAttribute("data-button") ?? ""] ?? 0;
}

class TouchPad {
  latch = new Latch();
  /** @type {Map<number, { read: typeof direction, held: number }>} */
  #fingers = new Map();

  /** @param {Wiring["pressed"]} onPress */
  constructor(onPress) {
    const appear = () => {
      document.body.classList.add("touch");
      onPress(0, PROMPTS.pad);
    };
    if (matchMedia("(pointer: coarse)").matches) appear();
    // Not at the press, since that would move the picture from under the finger.
    addEventListener("pointerup", (event) => event.pointerType === "touch" && appear());

    for (const hand of [byId("left-hand"), byId("right-hand")]) {
      hand.onpointerdown = (event) => {
        hand.setPointerCapture(event.pointerId);
        // A thumb that starts on the d-pad steers wherever it goes.
        const read = event.target === byId("dpad") ? direction : buttonUnder;
        this.#fingers.set(event.pointerId, { read, held: read(event) });
        this.#changed();
      };
      hand.onpointermove = (event) => {
        const finger = this.#fingers.get(event.pointerId);
        if (finger) finger.held = finger.read(event);
        this.#changed();
      };
      hand.onpointerup = hand.onpointercancel = (event) => {
        this.#fingers.delete(event.pointerId);
        this.#changed();
      };
      hand.oncontextmenu = (event) => event.preventDefault();
    }
  }

  #changed() {
    const held = [...this.#fingers.values()].reduce((bits, finger) => bits | finger.held, 0);
    const has = (/** @type {string} */ name) => (held & BIT[name]) !== 0;
    this.latch.set(held);
    for (const button of document.querySelectorAll("[data-button]")) {
      button.classList.toggle("held", has(button.getAttribute("data-button") ?? ""));
    }
    const dpad = byId("dpad");
    dpad.classList.toggle("held", BUTTONS.slice(0, 4).some(has));
    dpad.style.setProperty("--across", `${+has("right") - +has("left")}`);
    dpad.style.setProperty("--down", `${+has("down") - +has("up")}`);
  }
}
