//! Everything that the game says, in English and in Japanese.

pub(crate) mod lesson;
mod remarks;

use kyotai::prelude::*;
pub(crate) use remarks::Remarked;

use crate::play::buttons::{ACT, END_TURN, ERASE, HOLD, ROTATE, UNDO};
use crate::rules::{River, Setting};

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Lay a road of tetrominoes and cross the river first! Each turn, spend points to place, walk \
     or erase. A full column is washed away, with any pawn in it.",
    "テトロミノで道をつくり、先に川をわたろう! 毎ターン、ポイントを使って置く・歩く・消す。\
     たて一列がうまると、コマごと流される。",
);
pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Move the cursor", "カーソル"),
    Control::new(&[ACT], "Place, or walk there", "置く・そこまで歩く"),
    Control::new(&[ROTATE], "Rotate", "回す"),
    Control::new(&[ERASE], "Erase a piece", "ピースを消す"),
    Control::new(&[HOLD], "Hold", "ホールド"),
    Control::new(&[UNDO], "Undo", "一手もどす"),
    Control::new(&[END_TURN], "End the turn", "ターン終了"),
    Control::new(&[Button::Start], "Pause", "ポーズ"),
];

pub(crate) const TITLE_MENU: [Phrase; 6] = [
    Phrase::new("Lessons", "れんしゅう"),
    Phrase::new("CPU: Easy", "CPU よわい"),
    Phrase::new("CPU: Normal", "CPU ふつう"),
    Phrase::new("CPU: Hard", "CPU つよい"),
    Phrase::new("Two players", "ふたりで対戦"),
    Phrase::new("Settings", "ルール設定"),
];
pub(crate) const BEST: Phrase = Phrase::new("Best", "ハイスコア");

pub(crate) const RIVER_PROMPTS: &[Control] = &[
    Control::new(&[Button::Left, Button::Right], "River", "川をえらぶ"),
    Control::new(&[Button::A], "Start", "スタート"),
    Control::new(&[Button::X], "Rules", "ルール"),
    BACK,
];

/// A river's name, and what Tetra says about it.
pub(crate) const fn river(river: River) -> (Phrase, Phrase) {
    let (en, ja, tip_en, tip_ja) = match river {
        River::Ford => (
            "Calm Ford",
            "おだやか川",
            "Open water, bank to bank. The first pawn across wins!",
            "岩ひとつない川だよ。\n先に向こう岸へ\n着いたら勝ち!",
        ),
        River::Stones => (
            "Pebble Run",
            "とび石の瀬",
            "Nothing can be built on a rock, and even I can't eat one.",
            "岩の上には置けないし、\nわたしでも\nかじれないよ。",
        ),
        River::Island => (
            "The Island",
            "中の島",
            "North or south? Keep both ways open for as long as you can.",
            "北回り? 南回り?\nどちらにも行けるように\nしておこう。",
        ),
        River::Narrows => (
            "The Narrows",
            "せまい谷",
            "Rocks help to fill a column. Don't stop in the middle!",
            "岩のある列は\nすぐにうまるよ。\nまん中で止まらないで!",
        ),
        River::Channels => (
            "Twin Channels",
            "ふたご水路",
            "A lane each? Nobody said that you must build in your own.",
            "水路はふたつ。\n相手の水路にだって\nピースは置けるよ。",
        ),
        River::Reefs => (
            "Moonlit Reefs",
            "月夜の岩場",
            "Three narrow lanes. If one is shut, cross to another in the middle.",
            "細い水路が三本。\nふさがれたら、まん中で\nとなりへうつろう。",
        ),
    };
    (Phrase::new(en, ja), Phrase::new(tip_en, tip_ja))
}

pub(crate) const AIM: Phrase =
    Phrase::new("First to the far bank wins!", "先に向こう岸へ着いたら勝ち!");
/// Before the number of rounds, and after it.
pub(crate) const LIMIT: [Phrase; 2] = [
    Phrase::new("Or the leader after ", "または、"),
    Phrase::new(" rounds.", "ラウンド後のリードで勝ち。"),
];
pub(crate) const FIRST_TURN: Phrase = Phrase::new("Opening turn", "先手の初回");
pub(crate) const PAUSED: Phrase = Phrase::new("Paused", "ポーズ中");
pub(crate) const EACH_TURN: Phrase = Phrase::new("Each turn", "毎ターン");
/// The card's headings, and the words under them.
pub(crate) const RULES: [(Phrase, Phrase); 4] = [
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
pub(crate) const PAUSE_PROMPTS: &[Control] = &[
    Control::new(&[Button::A], "Resume", "つづける"),
    Control::new(&[Button::X], "Give up", "やめる"),
];
const BACK: Control = Control::new(&[Button::B], "Back", "もどる");
pub(crate) const RULES_PROMPTS: &[Control] = &[BACK];
pub(crate) const SETTINGS_PROMPTS: &[Control] =
    &[Control::new(&[Button::Left, Button::Right], "Change", "変える"), BACK];

pub(crate) const PLACE: Phrase = Phrase::new("Place", "置く");
pub(crate) const WALK: Phrase = Phrase::new("Walk", "歩く");
pub(crate) const ERASE_IT: Phrase = Phrase::new("Erase", "消す");
pub(crate) const ROTATE_IT: Phrase = Phrase::new("Rotate", "回す");
pub(crate) const HOLD_IT: Phrase = Phrase::new("Hold", "ホールド");
pub(crate) const UNDO_IT: Phrase = Phrase::new("Undo", "もどす");
pub(crate) const END: Phrase = Phrase::new("End", "終了");
pub(crate) const END_THE_TURN: Phrase = Phrase::new("End turn", "ターン終了");
pub(crate) const LAST_CHANCE_PROMPTS: &[Control] =
    &[Control::new(&[UNDO], "Undo", "もどす"), Control::new(&[END_TURN], "End turn", "ターン終了")];
/// The buttons that always do the same, with where each goes along the bottom of the screen in
/// English and in Japanese.
pub(crate) const PROMPTS: [(&[Button], Phrase, [i32; 2]); 5] = [
    (&[ROTATE], ROTATE_IT, [72, 68]),
    (&[HOLD], HOLD_IT, [131, 112]),
    (&[ERASE], ERASE_IT, [177, 181]),
    (&[UNDO], UNDO_IT, [231, 225]),
    (&[END_TURN], END, [280, 278]),
];

pub(crate) const TURN_OF: [Phrase; 2] =
    [Phrase::new("Kon's turn", "コンの番"), Phrase::new("Mimi's turn", "ミミの番")];
pub(crate) const YOUR_TURN: Phrase = Phrase::new("Your turn", "あなたの番");
pub(crate) const LAST_TURN: Phrase = Phrase::new("Last turn!", "最後のターン!");
pub(crate) const THINKING: Phrase = Phrase::new("Mimi is at work...", "ミミが工事中...");
pub(crate) const HURRY: Phrase = Phrase::new("Hold to hurry", "長押しで早送り");
pub(crate) const FLOOD: Phrase = Phrase::new("FLOOD!", "大水!");
pub(crate) const SWEPT: Phrase = Phrase::new("Back to the start!", "ふりだしへ!");
pub(crate) const GOAL: Phrase = Phrase::new("GOAL!", "ゴール!");
pub(crate) const TIME_UP: Phrase = Phrase::new("TIME UP!", "そこまで!");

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
pub(crate) const RESULT_MENU: [Phrase; 3] = [
    Phrase::new("Play again", "もう一回"),
    Phrase::new("Another river", "ほかの川へ"),
    Phrase::new("Title", "タイトルへ"),
];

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
            "A wider ford makes a longer race. Rocky rivers keep their size.",
            "川が広いほど、\n長い勝負になるよ。\n岩のある川は\n変わらないよ。",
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
