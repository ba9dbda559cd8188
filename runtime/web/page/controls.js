// Every device together, as the controls of one update.
/* global BIT, Gamepads, Keys, PROMPTS, Pointer, TouchPad, byId */
/* exported Controls */

const HOME = BIT.start | BIT.select;
const INPUT_BYTES = 32;
const SAMPLE_BYTES = 64;

class Controls {
  /** Esc or the menu button was pressed since the last sample. */
  isHomePressed = false;
  /** The page lost the focus since then. */
  hasLeft = false;
  /** A button of a pad or a key went down since then. */
  isPressed = false;
  gamepads = new Gamepads();
  keyboard;
  #touch;
  #pointer = new Pointer(/** @type {HTMLCanvasElement} */ (byId("screen")));
  #wiring;
  #prompts = Uint8Array.of(...PROMPTS.keys, PROMPTS.pad, PROMPTS.pad);
  /** @type {number[][]} The device and the control of each press, one for each sample. */
  #touched = [];
  #held = [0, 0, 0, 0];

  /** @param {Pick<Wiring, "buttons" | "isRemapped">} remaps */
  constructor(remaps) {
    /** @type {Wiring} */
    const wiring = {
      ...remaps,
      pressed: (player, style) => {
        this.#prompts[player] = style;
        this.isPressed = true;
      },
      touched: (...press) => void (this.#touched = [...this.#touched.slice(-3), press]),
    };
    this.#wiring = wiring;
    this.keyboard = new Keys(wiring);
    this.#touch = new TouchPad(wiring.pressed);
  }

  /** Reads the gamepads, which send no events. */
  poll() {
    this.gamepads.poll(this.#wiring);
  }

  /** The `Sample` of src/controls.rs. */
  sample() {
    const bytes = new Uint8Array(SAMPLE_BYTES);
    const halves = new Int16Array(bytes.buffer);
    this.#held = this.#held.map((before, player) => {
      const pad = this.gamepads.slots[player];
      const touch = player === 0 ? this.#touch.latch : null;
      const latches = [this.keyboard.players[player], pad?.latch, touch];
      const held = latches.reduce((bits, latch) => bits | (latch?.sample() ?? 0), 0);
      this.isHomePressed ||= (held & HOME) === HOME && (before & HOME) !== HOME;
      halves[player * 3] = held;
      bytes.set(pad?.sticks ?? [], player * 6 + 2);
      return held;
    });
    halves.set(this.#pointer.sample(), 12);
    bytes.set([...this.#prompts, ...this.gamepads.unplugged], INPUT_BYTES);
    const flags = [this.isHomePressed, this.hasLeft, Boolean(document.fullscreenElement)];
    const numbers = [...flags.map(Number), this.gamepads.plugged.length];
    new Uint32Array(bytes.buffer, INPUT_BYTES + 8).set(numbers.concat(this.#touched.shift() ?? []));
    this.isHomePressed = this.hasLeft = this.isPressed = false;
    return bytes;
  }
}
