//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::play::buttons::{ACT, END_TURN, ERASE, HOLD, ROTATE, ROTATE_BACK};
use crate::rules::{Refusal, Setting};

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Lay a road of tetrominoes and cross the river first! Each turn, spend points to place, walk \
     or erase. A full column is washed away, with any pawn in it.",
    "テトロミノで道をつくり、先に川をわたろう! 毎ターン、ポイントを使って置く・歩く・消す。\
     たて一列がうまると、コマごと流される。",
);
pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Move the cursor", "カーソル"),
    Control::new(&[ACT], "Place, or walk there", "置く・そこまで歩く"),
    Control::new(&[ROTATE, ROTATE_BACK], "Rotate", "回す"),
    Control::new(&[ERASE], "Erase a piece", "ピースを消す"),
    Control::new(&[HOLD], "Hold", "ホールド"),
    Control::new(&[END_TURN], "End the turn", "ターン終了"),
    Control::new(&[Button::Start], "Pause", "ポーズ"),
];

pub(crate) const TITLE_MENU: [Phrase; 5] = [
    Phrase::new("CPU: Easy", "CPU よわい"),
    Phrase::new("CPU: Normal", "CPU ふつう"),
    Phrase::new("CPU: Hard", "CPU つよい"),
    Phrase::new("Two players", "ふたりで対戦"),
    Phrase::new("Settings", "ルール設定"),
];
pub(crate) const BEST: Phrase = Phrase::new("Best", "ハイスコア");

pub(crate) const AIM: Phrase =
    Phrase::new("First to the far bank wins!", "先に向こう岸へ着いたら勝ち!");
pub(crate) const PAUSED: Phrase = Phrase::new("Paused", "ポーズ中");
pub(crate) const EACH_TURN: Phrase = Phrase::new("Each turn", "毎ターン");
/// The card's headings, and the words under them.
pub(crate) const LESSONS: [(Phrase, Phrase); 4] = [
    (
        PLACE,
        Phrase::new(
            "Anywhere on the water: pave your way, or block theirs.",
            "水の上ならどこでも。\n道をのばす? じゃまをする?",
        ),
    ),
    (
        WALK,
        Phrase::new(
            "Point at your own road.\nEach step costs points.",
            "自分の色の道をえらぶと進む。\n1歩ごとにポイントを使う。",
        ),
    ),
    (
        ERASE_IT,
        Phrase::new(
            "Any piece, yours or theirs, that no pawn stands on.",
            "コマが乗っていなければ、\nどちらのピースでも消せる。",
        ),
    ),
    (
        Phrase::new("Flood!", "大水!"),
        Phrase::new(
            "A full column washes away.\nA pawn in it starts again!",
            "たて一列がうまると流される。\nそこにいたコマはふりだしへ!",
        ),
    ),
];
pub(crate) const START: Phrase = Phrase::new("Start", "スタート");
pub(crate) const RESUME: Phrase = Phrase::new("Resume", "つづける");
pub(crate) const QUIT: Phrase = Phrase::new("Give up", "やめる");
pub(crate) const BACK: Phrase = Phrase::new("Back", "もどる");
pub(crate) const CHANGE: Phrase = Phrase::new("Change", "変える");

pub(crate) const PLACE: Phrase = Phrase::new("Place", "置く");
pub(crate) const WALK: Phrase = Phrase::new("Walk", "歩く");
pub(crate) const ERASE_IT: Phrase = Phrase::new("Erase", "消す");
pub(crate) const END_THE_TURN: Phrase = Phrase::new("End turn", "ターン終了");
/// The buttons that always do the same, with where each goes along the bottom of the screen.
pub(crate) const PROMPTS: [(&[Button], Phrase, i32); 4] = [
    (&[ROTATE], Phrase::new("Rotate", "回す"), 88),
    (&[HOLD], Phrase::new("Hold", "ホールド"), 146),
    (&[ERASE], ERASE_IT, 214),
    (&[END_TURN], Phrase::new("End", "終了"), 272),
];

pub(crate) const TURN_OF: [Phrase; 2] =
    [Phrase::new("Kon's turn", "コンの番"), Phrase::new("Mimi's turn", "ミミの番")];
pub(crate) const YOUR_TURN: Phrase = Phrase::new("Your turn", "あなたの番");
pub(crate) const LAST_TURN: Phrase = Phrase::new("Last turn!", "最後のターン!");
pub(crate) const THINKING: Phrase = Phrase::new("Mimi is at work...", "ミミが工事中...");
pub(crate) const SWEPT: Phrase = Phrase::new("Back to the start!", "ふりだしへ!");
pub(crate) const GOAL: Phrase = Phrase::new("GOAL!", "ゴール!");
pub(crate) const TIME_UP: Phrase = Phrase::new("TIME UP!", "そこまで!");

pub(crate) const fn complaint(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::NoRoom => {
            Phrase::new("It doesn't fit. Try rotating it!", "入らないよ。回してみて!")
        }
        Refusal::NoRoad => Phrase::new(
            "Point at road that leads from your pawn.",
            "コマとつながった道をえらんでね。",
        ),
        Refusal::NoPiece => {
            Phrase::new("Point at a piece to erase it.", "消したいピースをえらんでね。")
        }
        Refusal::Pinned => {
            Phrase::new("A pawn is standing on that one!", "コマが乗っていると消せないよ!")
        }
        Refusal::TooDear => Phrase::new("Not enough points for that.", "ポイントが足りないよ。"),
    }
}

pub(crate) const WINS: [Phrase; 2] =
    [Phrase::new("Kon wins!", "コンの勝ち!"), Phrase::new("Mimi wins!", "ミミの勝ち!")];
pub(crate) const DRAW: Phrase = Phrase::new("A draw!", "引き分け!");
pub(crate) const TALLIES: [Phrase; 4] = [
    Phrase::new("Columns", "進んだ列"),
    Phrase::new("Placed", "置いた数"),
    Phrase::new("Erased", "消した数"),
    Phrase::new("Swept rival", "流した回数"),
];
pub(crate) const ROUND: Phrase = Phrase::new("Round", "ラウンド");
pub(crate) const SCORE: Phrase = Phrase::new("Score", "スコア");
pub(crate) const NEW_BEST: Phrase = Phrase::new("New best!", "新記録!");
pub(crate) const FRIENDLY: Phrase = Phrase::new("A friendly: no score", "練習試合 (スコアなし)");
pub(crate) const RESULT_MENU: [Phrase; 2] =
    [Phrase::new("Play again", "もう一回"), Phrase::new("Title", "タイトルへ")];

pub(crate) const MASCOT: Phrase = Phrase::new("Tetra", "テトラ");
/// The rows under the settings, each with what Tetra says about it.
pub(crate) const RESET: (Phrase, Phrase) = (
    Phrase::new("Standard rules", "標準にもどす"),
    Phrase::new(
        "Only games on my standard rules earn a score.",
        "スコアがつくのは\n標準ルールの\n試合だけだよ。",
    ),
);
pub(crate) const DONE: (Phrase, Phrase) = (
    Phrase::new("Done", "これで決定"),
    Phrase::new("Hard hats on. Let's get building!", "ヘルメットよし!\n今日も安全に\n工事しよう!"),
);

/// A setting's name, and what Tetra says about it.
pub(crate) const fn setting(setting: Setting) -> (Phrase, Phrase) {
    let (en, ja, tip_en, tip_ja) = match setting {
        Setting::Width => (
            "Field width",
            "川のはば",
            "A wider river makes a longer race.",
            "川が広いほど、\n長い勝負になるよ。",
        ),
        Setting::Height => (
            "Field height",
            "たての長さ",
            "Short columns fill up fast. Mind the floods!",
            "短いと列が\nすぐにうまるよ。\n大水に注意!",
        ),
        Setting::Points => (
            "Points a turn",
            "毎ターンのポイント",
            "With few points, blocking beats running.",
            "少ないと、\nじゃまをする方が\n強くなるよ。",
        ),
        Setting::OpeningPoints => (
            "First turn's points",
            "初手のポイント",
            "Going first helps, so that one turn gets fewer.",
            "先手は有利だから\n最初のターンだけ\n少なめにね。",
        ),
        Setting::Carry => (
            "Carry-over",
            "持ちこし",
            "Keep this many spare points for your next turn.",
            "あまったポイントを\nこの数まで\n次に使えるよ。",
        ),
        Setting::PlaceCost => (
            "Cost to place",
            "置くコスト",
            "Cheap pieces mean walls everywhere!",
            "安くすると、\n川がかべだらけに\nなるよ!",
        ),
        Setting::StepCost => (
            "Cost to step",
            "歩くコスト",
            "What each step along your road costs.",
            "道を1マス進むのに\n使うポイントだよ。",
        ),
        Setting::EraseCost => (
            "Cost to erase",
            "消すコスト",
            "My fee for eating a piece. Crunchy!",
            "わたしがピースを\nかじるお代だよ。\nいただきます!",
        ),
        Setting::Previews => (
            "Previews",
            "先読みの数",
            "How many of the coming pieces you can see.",
            "次に来るピースが\nいくつ見えるかを\n決めるよ。",
        ),
        Setting::Rounds => (
            "Turn limit",
            "ターン数の上限",
            "After this many turns each, the pawn further along wins.",
            "この回数ずつ\n終えたら、遠くまで\n進んだ方の勝ち。",
        ),
    };
    (Phrase::new(en, ja), Phrase::new(tip_en, tip_ja))
}
