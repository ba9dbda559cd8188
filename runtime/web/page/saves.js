// The page's end of src/saves.rs, and the browser's storage for src/browser_storage.rs.
/* global fromBase64 */
/* exported Saves */

/** @typedef {{ version: number, bytes: Uint8Array }} Save */
/** @typedef {{ why: string, play: string, age: string }} KeptSave */

/**
 * What is stored is the version, a space, and the bytes in base64.
 * @param {string} text
 * @param {number} mostBytes
 * @returns {Save | null}
 */
function decodeSave(text, mostBytes) {
  const [, version, base64] = /^(\d{1,5}) ([\w+/=]*)$/.exec(text) ?? [];
  try {
    const save = { version: Number(version), bytes: fromBase64(base64) };
    return save.version <= 0xffff && save.bytes.length <= mostBytes ? save : null;
  } catch {
    return null;
  }
}

/** @param {() => void} write */
function isAllowed(write) {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

class Saves {
  #id;
  /** @type {WebAssembly.Exports | null} */
  #exports = null;
  #address = 0;
  /** @type {Uint8Array} */
  #offered = new Uint8Array();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #given = [];

  /** @param {string} id The cart's. */
  constructor(id) {
    this.#id = id;
  }

  /**
   * Until this is done, there is no save and nothing to write.
   * @param {BufferSource} machine
   * @param {bigint} build
   */
  async start(machine, build) {
    const unused = new Proxy({}, { get: () => () => {} });
    const imports = { storage: this.#storage(), page: this.#page(), worker: unused, cart: unused };
    const { instance } = await WebAssembly.instantiate(machine, imports);
    this.#address = /** @type {Function} */ (instance.exports.saves_start)(build);
    this.#exports = instance.exports;
  }

  /** @returns {Save | null} The one to start the cart with. */
  open() {
    const version = this.#call("open");
    return this.#given.length > 0 ? { version, bytes: this.#given[0] } : null;
  }

  /** @param {Save} save */
  commit({ version, bytes }) {
    this.#offered = bytes;
    this.#call("commit", version);
  }

  /**
   * @param {number} frames
   * @param {boolean} isPaused
   */
  pass(frames, isPaused) {
    this.#call("pass", frames, Number(isPaused));
  }

  flush() {
    this.#call("flush");
  }

  /** @param {number} language */
  news(language) {
    const isFailing = Boolean(this.#call("news", language));
    return { isFailing, notice: this.#texts().at(0) };
  }

  /** @param {number} language */
  list(language) {
    const hasSave = Boolean(this.#call("list", language));
    const texts = this.#texts();
    /** @type {KeptSave[]} */
    const kept = [];
    while (texts.length > 0) {
      const [why, play, age] = texts.splice(0, 3);
      kept.push({ why, play, age });
    }
    return { hasSave, kept };
  }

  /** @param {number} row Of the last list. */
  bringBack(row) {
    return Boolean(this.#call("bring_back", row));
  }

  /** The same file as the desktop's. */
  file() {
    this.#call("export");
    return new File(this.#given, `${this.#id}.save`, { type: "application/octet-stream" });
  }

  /** @param {Blob} file */
  async load(file) {
    // Whatever is longer than this is no save.
    this.#offered = new Uint8Array(await file.slice(0, 1 << 16).arrayBuffer());
    return Boolean(this.#call("import"));
  }

  /**
   * @param {string} name
   * @param {number[]} values
   * @returns {number}
   */
  #call(name, ...values) {
    this.#given = [];
    const call = /** @type {Function | undefined} */ (this.#exports?.[`saves_${name}`]);
    return call?.(this.#address, ...values) ?? 0;
  }

  #texts() {
    return this.#given.map((bytes) => new TextDecoder().decode(bytes));
  }

  /**
   * @param {number} at
   * @param {number} [length]
   */
  #bytes(at, length) {
    const memory = /** @type {WebAssembly.Memory} */ (this.#exports?.memory);
    return new Uint8Array(memory.buffer, at, length);
  }

  /** @param {number} slot The address of its ending. */
  #key(slot) {
    const rest = this.#bytes(slot);
    return `kyotai.save.${this.#id}${String.fromCharCode(...rest.subarray(0, rest.indexOf(0)))}`;
  }

  /** @returns {Record<string, (...values: number[]) => number | void>} */
  #page() {
    return {
      take: (to, room) => {
        this.#bytes(to, room).set(this.#offered.subarray(0, room));
        return this.#offered.length;
      },
      give: (from, length) => void this.#given.push(this.#bytes(from, length).slice()),
    };
  }

  /** @returns {Record<string, (...values: number[]) => number | boolean>} */
  #storage() {
    return {
      read: (slot, to, room, versionAt) => {
        /** @type {string | null} */
        let text;
        try {
          text = localStorage.getItem(this.#key(slot));
        } catch {
          return -2;
        }
        if (text === null) return -1;
        const save = decodeSave(text, room);
        const bytes = save?.bytes ?? new TextEncoder().encode(text).subarray(0, room);
        this.#bytes(to, room).set(bytes);
        new DataView(this.#bytes(0).buffer).setInt32(versionAt, save?.version ?? -1, true);
        return bytes.length;
      },
      write: (slot, version, from, length) => {
        const text = `${version} ${btoa(String.fromCharCode(...this.#bytes(from, length)))}`;
        return isAllowed(() => localStorage.setItem(this.#key(slot), text));
      },
      copy: (from, to) =>
        isAllowed(() => {
          localStorage.setItem(this.#key(to), localStorage.getItem(this.#key(from)) ?? "");
        }),
      minute: () => Math.floor(Date.now() / 60_000),
    };
  }
}
