// What cannot be drawn on the picture: the save file, the licences, and words to be read aloud.
// A cart's words go in only as text.
/* global byId, isStorageFleeting, setText */
/* exported Files, describe */

/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  fullScreen: { en: "Full screen", ja: "全画面" },
  menu: { en: "Menu", ja: "メニュー" },
  mute: { en: "Mute", ja: "ミュート" },
  licences: { en: "Made with Kyotai: licences", ja: "Kyotai で作られています：ライセンス" },
  silent: { en: "Click, tap or press a key for sound", ja: "クリック・タップ・キーで音が出ます" },
  escape: { en: "Esc opens the menu", ja: "Esc でメニュー" },
  download: { en: "Download save", ja: "セーブをダウンロード" },
  load: { en: "Load a save", ja: "セーブを読みこむ" },
  close: { en: "Back", ja: "もどる" },
  fleeting: {
    en: "This browser forgets saves on this site.",
    ja: "このサイトではセーブが残りません。",
  },
};

let described = "";

/**
 * Brings the page's own words up to date.
 * @param {Status} status
 * @param {Cart[]} carts
 * @param {boolean} isSilent The browser allows no sound yet.
 */
function describe(status, carts, isSilent) {
  const { language, id, title, isPlaying, isMuted } = status;
  const word = (/** @type {string | null} */ name) => WORDS[name ?? ""][language];
  setText("cursor", status.cursor);
  setText("notice", status.notice);
  setText("trouble", status.trouble);
  const hints = [!isMuted && word("silent"), byId("corner").hidden && word("escape")];
  setText("hint", isSilent ? hints.filter(Boolean).join(" · ") : "");

  const rest = [language, id, isPlaying, isMuted].join();
  if (rest === described) return;
  described = rest;
  document.documentElement.lang = language;
  document.title = isPlaying ? title : "Kyotai";
  setText("title", document.title);
  setText("how-to-play", carts.find((cart) => cart.id === id)?.[`rules.${language}`] ?? "");
  byId("screen").ariaLabel = document.title;
  byId("mute").setAttribute("aria-pressed", String(isMuted));
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word"));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("title", word(element.getAttribute("data-label")));
  }
}

class Files {
  dialog = /** @type {HTMLDialogElement} */ (byId("files"));
  #console;

  /** @param {PageConsole} pageConsole */
  constructor(pageConsole) {
    this.#console = pageConsole;
    const chooser = /** @type {HTMLInputElement} */ (byId("save-file"));
    byId("close").onclick = () => this.dialog.close();
    byId("download").onclick = () => this.#download();
    byId("load").onclick = () => chooser.click();
    chooser.onchange = async () => {
      const file = chooser.files?.item(0);
      if (!file) return;
      const refusal = await pageConsole.load(file).catch(String);
      chooser.value = "";
      if (refusal) setText("save-news", refusal);
      else this.dialog.close();
    };
  }

  open() {
    const { language, isPlaying } = this.#console.status();
    byId("download").toggleAttribute("disabled", !this.#console.saveFile());
    byId("load").toggleAttribute("disabled", !isPlaying);
    setText("save-news", isStorageFleeting() ? WORDS.fleeting[language] : "");
    this.dialog.showModal();
  }

  #download() {
    const file = this.#console.saveFile();
    if (!file) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
  }
}
