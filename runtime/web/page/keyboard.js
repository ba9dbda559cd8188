// Two players on one keyboard. Keys are positions, the same as the desktop's.

/** Each player's keys, in the order of `BUTTONS`. */
const KEYS = [
  "ArrowUp ArrowDown ArrowLeft ArrowRight KeyZ KeyX KeyC KeyV KeyB KeyN Enter Backspace",
  "KeyW KeyS KeyA KeyD KeyF KeyG KeyR KeyT KeyQ KeyE Digit1 Digit2",
].map((keys) => keys.split(" "));
const SAME_KEYS = { Space: "KeyZ", NumpadEnter: "Enter" };

class Keyboard {
  players = KEYS.map(() => new Latch());
  #down = new Set();

  constructor(onPress) {
    const bit = (player, code) => BIT[BUTTONS[KEYS[player].indexOf(SAME_KEYS[code] ?? code)]] ?? 0;
    const changed = () =>
      this.players.forEach((latch, player) => {
        const held = [...this.#down].reduce((bits, code) => bits | bit(player, code), 0);
        if (latch.set(held)) onPress(player, PROMPTS.keys[player]);
      });
    addEventListener("keydown", (event) => {
      const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || byId("menu").open;
      if (isTheBrowsers || !KEYS.some((_, player) => bit(player, event.code))) return;
      event.preventDefault();
      if (!event.repeat) this.#down.add(event.code);
      changed();
    });
    addEventListener("keyup", (event) => {
      // macOS sends no release for a key that is let go under Command.
      if (event.key === "Meta") this.#down.clear();
      this.#down.delete(event.code);
      changed();
    });
    addEventListener("blur", () => {
      this.#down.clear();
      changed();
    });
  }
}
