// Every device together, as the input of one update.

const HOME = BIT.start | BIT.select;

class Controls {
  /** A byte for each player, as a cart's `draw` takes them. */
  #prompts = Uint8Array.of(...PROMPTS.keys, PROMPTS.pad, PROMPTS.pad);
  #pressed = (player, style) => (this.#prompts[player] = style);
  #keyboard = new Keyboard(this.#pressed);
  #touch = new TouchPad(this.#pressed);
  #pointer = new Pointer(byId("screen"));
  gamepads = new Gamepads();
  #held = [0, 0, 0, 0];
  /** Buttons that the cart does not see until they are pressed anew. */
  #stale = [0, 0, 0, 0];

  get prompts() {
    return new Int32Array(this.#prompts.buffer)[0];
  }

  #latches(player) {
    const touch = player === 0 ? this.#touch.latch : null;
    return [this.#keyboard.players[player], this.gamepads.slots[player]?.latch, touch];
  }

  /** Reads the gamepads, and says what is asked of the console itself. */
  poll() {
    const asked = { unplugged: this.gamepads.poll(this.#pressed), home: false, confirm: false };
    this.#held = this.#held.map((before, player) => {
      const held = this.#latches(player).reduce((bits, latch) => bits | (latch?.held ?? 0), 0);
      asked.home ||= (held & HOME) === HOME && (before & HOME) !== HOME;
      asked.confirm ||= (held & ~before & BIT.a) !== 0;
      this.#stale[player] &= held;
      return held;
    });
    return asked;
  }

  /** Keeps what was pressed in the menu from reaching the cart. */
  forget() {
    this.sample();
    this.#stale = [...this.#held];
  }

  /** The 32 bytes that the ABI's `input` writes. */
  sample() {
    const halves = new Int16Array(16);
    this.#stale.forEach((stale, player) => {
      const held = this.#latches(player).reduce((bits, latch) => bits | (latch?.sample() ?? 0), 0);
      halves[player * 3] = held & ~stale;
      new Int8Array(halves.buffer).set(this.gamepads.slots[player]?.sticks ?? [], player * 6 + 2);
    });
    halves.set(this.#pointer.sample(), 12);
    return new Uint8Array(halves.buffer);
  }
}
