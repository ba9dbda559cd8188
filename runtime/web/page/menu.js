// The page's own words, and the menu that pauses the game. A cart's words go in only as text.

/** In the order of every pair of words. */
const LANGUAGES = ["en", "ja"];
const WORDS = {
  resume: ["Resume", "つづける"],
  restart: ["Restart", "さいしょから"],
  soundOn: ["Sound: on", "サウンド：オン"],
  soundOff: ["Sound: off", "サウンド：オフ"],
  otherLanguage: ["日本語", "English"],
  fullScreen: ["Full screen", "全画面"],
  menu: ["Menu", "メニュー"],
  pad: ["Pad", "パッド"],
  keyboard: ["Keyboard", "キーボード"],
  licences: ["Made with Kyotai: licences", "Kyotai で作られています：ライセンス"],
  crashed: ["The game has stopped.", "ゲームが止まりました。"],
  silent: ["Click, tap or press a key for sound", "クリック・タップ・キーで音が出ます"],
  download: ["Download save", "セーブをダウンロード"],
  load: ["Load a save", "セーブを読みこむ"],
  kept: ["Kept saves", "とっておいたセーブ"],
  bringBack: ["Bring back", "これにもどす"],
  unsaved: [
    "Not saved yet: this browser refuses. You can download the save from the menu.",
    "セーブできていません。メニューからダウンロードできます。",
  ],
  fleeting: [
    "This browser forgets saves on this site. Download yours from the menu.",
    "このサイトではセーブが残りません。メニューからダウンロードしてください。",
  ],
};
const NOTICE_MS = 8000;
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

const padName = (button) => ARROWS[button] ?? button[0].toUpperCase() + button.slice(1);
const keyName = (button) => ARROWS[button] ?? KEYS[0][BUTTONS.indexOf(button)].replace("Key", "");

function tableRow(tag, texts) {
  const row = document.createElement("tr");
  for (const text of texts) row.appendChild(document.createElement(tag)).textContent = text;
  return row;
}

function writeMenu(cart, language, isMuted) {
  const word = (name) => WORDS[name][language];
  document.documentElement.lang = LANGUAGES[language];
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.dataset.word);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.title = word(element.dataset.label);
  }
  byId("sound").textContent = word(isMuted ? "soundOff" : "soundOn");
  document.title = byId("title").textContent = cart.title[language];
  byId("how-to-play").textContent = cart.howToPlay[language];

  const names = (buttons) => [padName, keyName].map((name) => buttons.map(name).join(" "));
  byId("controls").replaceChildren(
    tableRow("th", ["", word("pad"), word("keyboard")]),
    ...cart.controls.map((row) => tableRow("td", [row.action[language], ...names(row.buttons)])),
    tableRow("td", [word("menu"), "Start + Select", "Esc"]),
  );
}

/** With no reason, takes the message away. */
function writeCrash(why) {
  byId("crash").hidden = why === undefined;
  byId("resume").hidden = why !== undefined;
  byId("why").textContent = why ?? "";
}

function writeNotice(text, isLasting) {
  const notice = byId("notice");
  if (notice.textContent === text) return;
  notice.textContent = text;
  notice.classList.toggle("lasting", isLasting);
  notice.animate({ opacity: [1, 1, Number(isLasting)], offset: [0, 0.9] }, NOTICE_MS);
}
