// The console's buttons, numbered as in runtime/format/src/input.rs.

const BUTTONS = ["up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"];
const BIT = Object.fromEntries(BUTTONS.map((name, index) => [name, 1 << index]));
const PROMPTS = { pad: 0, nintendo: 1, playStation: 2, keys: [3, 4] };

/** Held buttons, of which a tap shorter than a frame still lasts one update. */
class Latch {
  held = 0;
  #tapped = 0;

  /** Says whether anything went down. */
  set(held) {
    const pressed = held & ~this.held;
    this.#tapped |= pressed;
    this.held = held;
    return pressed !== 0;
  }

  sample() {
    const buttons = this.held | this.#tapped;
    this.#tapped = 0;
    return buttons;
  }
}
