// An instance of the console's module, and its imports from src/browser.rs.
/* global engineImports, fromBase64, storageImports */
/* exported Player, trace */

/** @typedef {Record<string, (...values: number[]) => number | boolean | void>} Imports */
/** @typedef {Record<string, string>} Cart The fields that src/cart.rs reads, and its `code`. */

const WASM_PAGE = 65536;
const ALIGNMENT = 16;
const MOST_REPLAY_BYTES = 4 << 20;
/** A trace lets the page answer this often. */
const TRACE_SLICE_MS = 50;

class Player {
  /** @type {Record<string, any>} */
  exports;
  /** @type {Uint8Array} */
  #offered = new Uint8Array();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #given = [];
  #decoder = new TextDecoder();
  /** The memory from here on has not been claimed. */
  #free;

  /**
   * @param {WebAssembly.Module} module
   * @param {Cart[]} carts
   * @param {Imports} devices
   */
  constructor(module, carts, devices) {
    /** @type {Imports} */
    const page = {
      claim: (length) => this.#claim(length),
      look_up: (cart, at, length) => {
        const name = this.text(at, length);
        const field = carts[cart][name] ?? "";
        this.offer(name === "rom" ? fromBase64(field) : field);
      },
      take: (to, room) => {
        this.bytes(to, room).set(this.#offered.subarray(0, room));
        return this.#offered.length;
      },
      give: (from, length) => void this.#given.push(this.bytes(from, length).slice()),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0],
      date: () => {
        const now = new Date();
        return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
      },
      stop: (from, length) => {
        throw new Error(this.text(from, length));
      },
    };
    for (const name of ["sound", "picture", "rumble", "set_fullscreen", "offer_files"]) {
      page[name] = devices[name] ?? (() => {});
    }
    const imports = { page, storage: storageImports(this), engine: engineImports(this, carts) };
    this.exports = new WebAssembly.Instance(module, imports).exports;
    this.#free = this.#buffer.byteLength;
  }

  /** @returns {ArrayBuffer} */
  get #buffer() {
    return this.exports.memory.buffer;
  }

  /**
   * @param {number} at
   * @param {number} [length]
   */
  bytes(at, length) {
    return new Uint8Array(this.#buffer, at, length);
  }

  /** @param {number} at */
  view(at) {
    return new DataView(this.#buffer, at);
  }

  /**
   * @param {number} at
   * @param {number} length
   */
  text(at, length) {
    return this.#decoder.decode(this.bytes(at, length));
  }

  /** @param {Uint8Array | string} bytes For the module to take. */
  offer(bytes) {
    this.#offered = typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes;
  }

  /**
   * Calls an export, and collects what it gives.
   * @param {string} name
   * @param {number[]} values
   */
  ask(name, ...values) {
    const outer = this.#given;
    this.#given = [];
    /** @type {number} */
    const result = this.exports[name](...values);
    const parts = this.#given;
    this.#given = outer;
    return { result, parts, texts: parts.map((bytes) => this.#decoder.decode(bytes)) };
  }

  /** @param {number} length */
  #claim(length) {
    const start = this.#free;
    this.#free += Math.ceil(length / ALIGNMENT) * ALIGNMENT;
    const lacking = this.#free - this.#buffer.byteLength;
    if (lacking > 0) this.exports.memory.grow(Math.ceil(lacking / WASM_PAGE));
    return start;
  }
}

/**
 * What `kyotai run --trace` writes for a replay. It leaves the game and its save alone.
 * @param {WebAssembly.Module} module
 * @param {Cart} cart
 * @param {string} replay
 */
async function trace(module, cart, replay) {
  const bytes = new TextEncoder().encode(replay);
  if (bytes.length > MOST_REPLAY_BYTES) throw new Error("the replay is too long for a page");
  const tracer = new Player(module, [cart], {});
  tracer.offer(bytes);
  const address = tracer.ask("trace_start", 0).result;
  // Unlike a timer, a message is not held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  let [lines, sliceStart] = ["", performance.now()];
  for (let step; (step = tracer.ask("trace_step", address)).result; ) {
    lines += step.texts[0];
    if (performance.now() - sliceStart < TRACE_SLICE_MS) continue;
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    sliceStart = performance.now();
  }
  port1.close();
  return lines;
}
