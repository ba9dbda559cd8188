// What the page shows of saves: its notices, and the part of the menu that moves them in and out.
/* global byId, WORDS, NOTICE_MS */
/* exported SaveMenu */

/** WebKit gives another site's frame storage that takes every write, and ends with the session. */
function isStorageFleeting() {
  try {
    void top?.location.href;
    return false;
  } catch {
    return navigator.vendor.startsWith("Apple");
  }
}

class SaveMenu {
  #saves;
  #restart;
  #isFleeting = isStorageFleeting();
  #hasSaved = false;
  #notice = "";
  #noticeEnds = 0;

  /**
   * @param {Saves} saves
   * @param {() => void} restart Starts the cart again, with the save that is current by then.
   */
  constructor(saves, restart) {
    this.#saves = saves;
    this.#restart = restart;
    const chooser = /** @type {HTMLInputElement} */ (byId("save-file"));
    byId("download").onclick = () => this.#download();
    byId("load").onclick = () => chooser.click();
    chooser.onchange = async () => {
      const file = chooser.files?.item(0);
      const isLoaded = file && (await saves.load(file));
      chooser.value = "";
      if (isLoaded) restart();
    };
  }

  /**
   * The cart has saved.
   * @param {number} language
   */
  saved(language) {
    if (this.#isFleeting && !this.#hasSaved) this.#tell(WORDS.fleeting[language]);
    this.#hasSaved = true;
  }

  /**
   * What is to be said now, if anything. A failure is said for as long as it lasts.
   * @param {number} language
   */
  notice(language) {
    const { isFailing, notice } = this.#saves.news(language);
    if (notice) this.#tell(notice);
    if (notice) this.write(language);
    const passing = performance.now() < this.#noticeEnds ? this.#notice : "";
    const failure = isFailing ? WORDS.unsaved[language] : "";
    const lasting = failure || (this.#isFleeting ? WORDS.fleeting[language] : "");
    const inMenu = [...new Set([passing, lasting])].join(" ").trim();
    if (byId("save-news").textContent !== inMenu) byId("save-news").textContent = inMenu;
    return { text: failure || passing, isLasting: isFailing };
  }

  /** @param {number} language */
  write(language) {
    const { hasSave, kept } = this.#saves.list(language);
    byId("download").toggleAttribute("disabled", !hasSave);
    byId("kept").hidden = kept.length === 0;
    const items = kept.map(({ why, play, age }, row) => {
      const item = document.createElement("li");
      item.appendChild(document.createElement("span")).textContent = why;
      const details = [play, age].filter(Boolean).join(" · ");
      item.appendChild(document.createElement("small")).textContent = details;
      const button = item.appendChild(document.createElement("button"));
      button.textContent = WORDS.bringBack[language];
      button.onclick = () => this.#saves.bringBack(row) && this.#restart();
      return item;
    });
    byId("kept-list").replaceChildren(...items);
  }

  /** @param {string} text */
  #tell(text) {
    this.#notice = text;
    this.#noticeEnds = performance.now() + NOTICE_MS;
  }

  #download() {
    const file = this.#saves.file();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
  }
}
