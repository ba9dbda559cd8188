// The cart ABI of docs/cart-files.md. These imports are all that a cart can call.

const SAVE_BYTES = 32 * 1024;
const LIST_WORDS = 12 * 1024;
const INPUT_BYTES = 32;
const PADS = 4;
const BYTE = 0xff;
const HALF = 0xffff;

function stop(why) {
  throw new Error(why);
}

function within(most, what, value) {
  return value >= 0 && value <= most ? value : stop(`the cart gave ${value} as ${what}`);
}

class Cart {
  /** `{version, bytes}`, or null. A commit replaces the object. */
  save = null;
  /** For each pad, `{strength, frames}` or nothing. */
  rumble = [];
  #exports;
  #memory;
  #globals;
  #beforeDraw;
  #phase;
  #input;
  #soundRoom;
  #sounds;
  #list;

  constructor(code, rom) {
    const module = new WebAssembly.Module(code);
    this.#exports = new WebAssembly.Instance(module, { kyotai: this.#imports(rom) }).exports;
    // `kyotai export` has fixed the memory's size, and exported every mutable global.
    this.#beforeDraw = new Uint8Array(this.#exports.memory.buffer.byteLength);
    this.#globals = Object.values(this.#exports).filter((it) => it instanceof WebAssembly.Global);
  }

  boot(seed, kiosk) {
    this.#call("boot", seed, kiosk);
  }

  /** Gives its first `room` sound calls. */
  update(input, room) {
    [this.#input, this.#soundRoom, this.#sounds] = [input, room, []];
    this.#call("update");
    return this.#sounds;
  }

  /** Gives the bytes of its display list, and undoes whatever else it did. */
  draw(...view) {
    const values = this.#globals.map((global) => global.value);
    this.#beforeDraw.set(this.#bytes());
    this.#list = new Uint8Array();
    this.#call("draw", ...view);
    this.#bytes().set(this.#beforeDraw);
    this.#globals.forEach((global, index) => (global.value = values[index]));
    return this.#list;
  }

  #call(name, ...values) {
    this.#phase = name;
    this.#exports[name](...values);
  }

  /** Even growing by nothing makes an earlier view of the memory useless. */
  #bytes() {
    if (!this.#memory?.length) this.#memory = new Uint8Array(this.#exports.memory.buffer);
    return this.#memory;
  }

  #range(at, len) {
    const end = (at >>> 0) + (len >>> 0);
    if (end > this.#bytes().length) stop("the cart named bytes outside its memory");
    return this.#bytes().subarray(at >>> 0, end);
  }

  #sound(kind, first, volume = 0, pan = 0, pitch = 0, priority = 0) {
    within(HALF, "an asset or a fade", first);
    within(BYTE, "a volume", volume);
    within(BYTE, "a priority", priority);
    const hasRoom = this.#sounds.length < this.#soundRoom;
    if (hasRoom) this.#sounds.push([kind, first, volume, pan, pitch, priority]);
  }

  #imports(rom) {
    const unheard = () => {};
    const imports = {
      rom: (at, to, len) => {
        const end = (at >>> 0) + (len >>> 0);
        if (end > rom.length) stop("the cart read past the end of its ROM");
        this.#range(to, len).set(rom.subarray(at >>> 0, end));
      },
      user: (_, to, len) => void this.#range(to, len).fill(0),
      load: (to) => {
        if (!this.save) return -1;
        const { version, bytes } = this.save;
        this.#range(to, bytes.length).set(bytes);
        return (version << 16) | bytes.length;
      },
      panic: (from, len) => stop(new TextDecoder().decode(this.#range(from, len).slice(0, 250))),
    };
    const update = {
      input: (to) => this.#range(to, INPUT_BYTES).set(this.#input),
      save: (version, from, len) => {
        const bytes = this.#range(from, within(SAVE_BYTES, "the size of a save", len)).slice();
        this.save = { version: within(HALF, "the version of a save", version), bytes };
      },
      play: (...values) => this.#sound(0, ...values),
      stop: (asset) => this.#sound(1, asset),
      music: (asset) => this.#sound(2, asset),
      stop_music: (frames) => this.#sound(3, frames),
      rumble: (player, strength, frames) => {
        this.rumble[within(PADS - 1, "a pad", player)] = {
          strength: within(BYTE, "a strength", strength),
          frames: within(BYTE, "frames", frames),
        };
      },
      log: (from, len) => void this.#range(from, len),
      start_play: unheard,
      end_play: unheard,
      meters: unheard,
    };
    const draw = {
      show: (from, words) => {
        this.#list = this.#range(from, within(LIST_WORDS, "the size of a list", words) * 4).slice();
      },
    };
    for (const [phase, calls] of Object.entries({ update, draw, tasks: { task: unheard } })) {
      for (const [name, call] of Object.entries(calls)) {
        imports[name] = (...values) =>
          this.#phase === phase
            ? call(...values)
            : stop(`the cart called \`${name}\` during ${this.#phase}`);
      }
    }
    return imports;
  }
}
