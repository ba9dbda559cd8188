// Saves and settings. Where the browser refuses to keep them, they last until the page is closed.

const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

class Store {
  /** The last write did not reach the browser's storage. */
  isRefused = false;
  #unwritten = new Map();

  get(name) {
    try {
      return this.#unwritten.get(name) ?? localStorage.getItem(`kyotai.${name}`);
    } catch {
      return null;
    }
  }

  set(name, value) {
    try {
      localStorage.setItem(`kyotai.${name}`, value);
      this.#unwritten.delete(name);
    } catch {
      this.#unwritten.set(name, value);
    }
    this.isRefused = this.#unwritten.has(name);
  }

  /** A cart's `{version, bytes}`, or null if it has none that can be read. */
  load(id) {
    const [, version, text] = /^(\d+) ([\w+/=]*)$/.exec(this.get(`save.${id}`)) ?? [];
    try {
      const save = { version: Number(version), bytes: fromBase64(text) };
      return save.version <= 0xffff && save.bytes.length <= 32 * 1024 ? save : null;
    } catch {
      return null;
    }
  }

  save(id, { version, bytes }) {
    this.set(`save.${id}`, `${version} ${btoa(String.fromCharCode(...bytes))}`);
  }
}
