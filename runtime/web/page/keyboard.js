// Two players on one keyboard. Keys are positions, the same as the desktop's.
/* global Latch, PROMPTS, numberOf */
/* exported Keys */

/** Each player's keys, in the order of `BUTTONS`. */
const KEYS = [
  "ArrowUp ArrowDown ArrowLeft ArrowRight KeyZ KeyX KeyC KeyV KeyB KeyN Enter Backspace",
  "KeyW KeyS KeyA KeyD KeyF KeyG KeyR KeyT KeyQ KeyE Digit1 Digit2",
].map((keys) => keys.split(" "));
/** @type {Record<string, string>} */
const SAME_KEYS = { Space: "KeyZ", NumpadEnter: "Enter" };

class Keys {
  players = KEYS.map(() => new Latch());
  /** @type {Set<string>} */
  #down = new Set();
  #wiring;

  /** @param {Wiring} wiring */
  constructor(wiring) {
    this.#wiring = wiring;
    addEventListener("keyup", (event) => {
      // macOS sends no release for a key that is let go under Command.
      if (event.key === "Meta") this.#down.clear();
      this.#down.delete(event.code);
      this.#changed();
    });
    addEventListener("blur", () => {
      this.#down.clear();
      this.#changed();
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (KEYS.some((_, player) => this.#buttons(player, event.code))) event.preventDefault();
    if (event.repeat) return;
    this.#wiring.touched(0, numberOf(event.code));
    this.#down.add(event.code);
    this.#changed();
  }

  /**
   * @param {number} player
   * @param {string} code
   */
  #buttons(player, code) {
    const usual = KEYS[player].indexOf(SAME_KEYS[code] ?? code);
    return this.#wiring.buttons(player, numberOf(code), usual);
  }

  #changed() {
    this.players.forEach((latch, player) => {
      const held = [...this.#down].reduce((bits, code) => bits | this.#buttons(player, code), 0);
      if (!latch.set(held)) return;
      // A remapped keyboard is often an arcade panel, whose keys have no names.
      const isPanel = this.#wiring.isRemapped(player);
      this.#wiring.pressed(player, isPanel ? PROMPTS.pad : PROMPTS.keys[player]);
    });
  }
}
