// The console's buttons, numbered as in runtime/format/src/input.rs.
/* exported BIT, PROMPTS, Latch, numberOf */

const BUTTONS = ["up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"];
const BIT = Object.fromEntries(BUTTONS.map((name, index) => [name, 1 << index]));
const PROMPTS = { pad: 0, nintendo: 1, playStation: 2, keys: [3, 4] };

/**
 * What a device reports to, and asks of the players' remaps. Devices 0 and 1 are the keyboard's
 * two players.
 * @typedef {object} Wiring
 * @property {(player: number, prompts: number) => void} pressed A button went down.
 * @property {(device: number, control: number) => void} touched A control did, bound or not.
 * @property {(device: number, control: number, usual: number) => number} buttons
 * @property {(device: number) => boolean} isRemapped
 */

/**
 * A key's or a pad model's number in a stored remap, which is never 0 or 1. It is an FNV-1a hash.
 * @param {string} name
 */
function numberOf(name) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x1000193);
  return Math.max(hash >>> 0, 2);
}

/** Held buttons, of which a tap shorter than a frame still lasts one update. */
class Latch {
  held = 0;
  #tapped = 0;

  /**
   * Says whether anything went down.
   * @param {number} held
   */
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
