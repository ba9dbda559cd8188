// The page's end of src/console.rs, with the devices that it is lent.
/* global Controls, INPUT_BYTES, Picture, Player, Sound */
/* global isStorageFleeting, setFullScreen, storedLanguage */
/* exported PageConsole */

/**
 * @typedef {object} Status
 * @property {string} language Its code.
 * @property {string} id That of the cart that is in, or that the launcher is on.
 * @property {string} title
 * @property {string} cursor The row of a menu, or the cart in the launcher.
 * @property {string} notice
 * @property {string} trouble A crash, or that something is not saved.
 * @property {boolean} isPlaying
 * @property {boolean} isMuted
 * @property {boolean} fills
 */

/** Whatever is longer than this is no save. */
const MOST_FILE_BYTES = 1 << 16;

class PageConsole {
  picture = new Picture();
  sound = new Sound();
  controls = new Controls({
    buttons: (...values) => this.call("buttons", ...values).result,
    isRemapped: (device) => Boolean(this.call("is_remapped", device).result),
  });
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #player;
  #address;

  /**
   * @param {WebAssembly.Module} module
   * @param {Cart[]} carts
   * @param {() => void} offerFiles The player chose the page's own row in the settings.
   */
  constructor(module, carts, offerFiles) {
    /** @type {Player} */
    const player = new Player(module, carts, {
      sound: (from, length) => {
        this.sound.play(new Int16Array(player.bytes(from, length).slice().buffer));
      },
      picture: (from, length) => this.picture.show(player.bytes(from, length)),
      rumble: (pad, strength, frames) => this.controls.gamepads.shake(pad, strength, frames),
      set_fullscreen: (isOn) => setFullScreen(Boolean(isOn)),
      offer_files: offerFiles,
    });
    this.#player = player;
    const isJapanese = /^ja\b/.test(storedLanguage() ?? navigator.language);
    const facts = [isJapanese, Boolean(document.fullscreenEnabled), isStorageFleeting()];
    this.#address = player.ask("console_start", carts.length, ...facts.map(Number)).result;
  }

  /**
   * @param {string} name
   * @param {number[]} values
   */
  call(name, ...values) {
    return this.#player.ask(`console_${name}`, this.#address, ...values);
  }

  /** @param {boolean} isCovered A dialog has the controls, so the console hears none. */
  update(isCovered) {
    const sample = this.controls.sample();
    // The input, and Home.
    if (isCovered) sample.fill(0, 0, INPUT_BYTES).fill(0, INPUT_BYTES + 8, INPUT_BYTES + 12);
    this.#player.offer(sample);
    this.call("update", Number(this.#calm.matches));
  }

  /** @returns {Status} */
  status() {
    const [language, id, title, cursor, notice, trouble, ...flags] = this.call("status").texts;
    const [isPlaying, isMuted, fills] = flags.map((flag) => flag === "true");
    return { language, id, title, cursor, notice, trouble, isPlaying, isMuted, fills };
  }

  /** The same file as the desktop's, or null if the game has no save. */
  saveFile() {
    const { parts } = this.call("export");
    const options = { type: "application/octet-stream" };
    return parts.length > 0 ? new File(parts, `${this.status().id}.save`, options) : null;
  }

  /**
   * Restarts the game with a save, or gives why not.
   * @param {Blob} file
   */
  async load(file) {
    this.#player.offer(new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()));
    return this.call("import").texts.at(0);
  }
}
