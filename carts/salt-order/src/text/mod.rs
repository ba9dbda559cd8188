//! Every word in the game, in English and in Japanese, which is spelt with the everyday kanji.

pub(crate) mod headings;
pub(crate) mod rooms;
pub(crate) mod story;

use kyotai::prelude::*;

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Stomp an enemy to shut it down, then lift it: its skill is yours while you carry it. \
     Collect a room's data to light its warp floor.",
    "敵を踏んで止め、持ち上げると、その敵のスキルが使えます。\
     部屋のデータをすべて集めて、ワープ床へ。",
);

pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Move, push", "移動・押す"),
    Control::new(&[Button::A], "Jump, stomp", "ジャンプ・踏む"),
    Control::new(&[Button::X], "Lift, throw", "持つ・投げる"),
    Control::new(&[Button::B], "Use the skill", "スキルを使う"),
    Control::new(&[Button::Y], "Next, or a hint", "次へ・ヒント"),
    Control::new(&[Button::Select], "Reset the room", "部屋をリセット"),
    Control::new(&[Button::Start], "Controls", "操作説明"),
];

pub(crate) const CONTINUE: Phrase = Phrase::new("Continue", "続きから");
pub(crate) const NEW_GAME: Phrase = Phrase::new("New game", "初めから");
pub(crate) const COURSE: Phrase = Phrase::new("3-minute course", "3分コース");

pub(crate) const STEPS: [Phrase; 3] = [
    Phrase::new("1 Stomp it", "1 踏んで"),
    Phrase::new("2 Lift it", "2 持ち上げ"),
    Phrase::new("3 Use its skill", "3 スキル発動！"),
];
pub(crate) const GOAL: Phrase =
    Phrase::new("Take the data to light the warp.", "データを集めて、ワープ床へ！");
pub(crate) const START: Phrase = Phrase::new("Dive in!", "ダイブ！");

/// By [`Skill`](crate::rules::skill::Skill).
pub(crate) const SKILLS: [Phrase; 5] = [
    Phrase::new("Fly", "飛行"),
    Phrase::new("Dash", "ダッシュ"),
    Phrase::new("Magnet", "磁石"),
    Phrase::new("Spark", "スパーク"),
    Phrase::new("Heavy", "ヘビー"),
];
/// By [`Speaker`](crate::comms::Speaker).
pub(crate) const SPEAKERS: [Phrase; 6] = [
    Phrase::new("Salt", "ソルト"),
    Phrase::new("Sugar", "シュガー"),
    Phrase::new("Dr. Nampla", "ナンプラー博士"),
    Phrase::new("Gimmick", "ギミック"),
    Phrase::new("???", "？？？"),
    Phrase::new("Pepper", "ペッパー"),
];
pub(crate) const JUMP: Phrase = Phrase::new("Jump", "ジャンプ");
pub(crate) const LIFT: Phrase = Phrase::new("Lift", "持つ");
pub(crate) const THROW: Phrase = Phrase::new("Throw", "投げる");
pub(crate) const RESET: Phrase = Phrase::new("Reset", "リセット");
pub(crate) const STOMP: Phrase = Phrase::new("Stomp", "踏む");
pub(crate) const HINT: Phrase = Phrase::new("Hint", "ヒント");
pub(crate) const ANSWER: Phrase = Phrase::new("Tell me the answer", "答えを聞く");
pub(crate) const SAVED: Phrase = Phrase::new("Saved", "セーブ");
pub(crate) const SKIP: Phrase = Phrase::new("Skip", "スキップ");

const GIVE_UP: Phrase = Phrase::new("End this go", "終わる");
pub(crate) const WHILE_PAUSED: [Phrase; 3] =
    [Phrase::new("Carry on", "続ける"), Phrase::new("Reset the room", "部屋をリセット"), GIVE_UP];
pub(crate) const WHEN_DOWN: [Phrase; 2] =
    [Phrase::new("Back to the save point", "セーブポイントから"), GIVE_UP];

/// In the order of [`Journey::points`](crate::journey::Journey::points).
pub(crate) const TALLY: [Phrase; 4] = [
    Phrase::new("Data", "データ"),
    Phrase::new("Boss", "ボス"),
    Phrase::new("Time", "タイム"),
    Phrase::new("Salt crystal", "塩の結晶"),
];
pub(crate) const SCORE: Phrase = Phrase::new("Score", "スコア");
pub(crate) const BEST: Phrase = Phrase::new("Best", "ベスト");
pub(crate) const RECORD: Phrase = Phrase::new("New record!", "新記録！");
pub(crate) const AFTER_A_GO: [Phrase; 2] =
    [Phrase::new("Play again", "もう一度"), Phrase::new("Title", "タイトルへ")];

pub(crate) const SIDE_ORDERS: Phrase = Phrase::new("Side orders", "追加オーダー");
pub(crate) const BACK: Control = Control::new(&[Button::B], "Back", "戻る");
pub(crate) const ORDER: Control = Control::new(&[Button::A], "Take the order", "挑戦する");
pub(crate) const BATTERY_USED: Phrase = Phrase::new("Battery used", "バッテリー消費");
pub(crate) const PAR: Phrase = Phrase::new("Battery par", "バッテリー目標");
pub(crate) const MEDALS: [Phrase; 3] =
    [Phrase::new("Bronze", "銅"), Phrase::new("Silver", "銀"), Phrase::new("Gold", "金")];
/// What each [`Medal`](kyotai_kit::Medal) asks for, besides what the one before it does.
pub(crate) const MEDAL_TERMS: [Phrase; 3] = [
    Phrase::new("Solve the room", "部屋をクリア"),
    Phrase::new("Without the answer", "答えを聞かずに"),
    Phrase::new("And within par", "さらに目標以内で"),
];
const AGAIN: Phrase = Phrase::new("Try again", "もう一度");
const TO_ORDERS: Phrase = Phrase::new("All orders", "オーダー一覧へ");
pub(crate) const AFTER_AN_ORDER: [Phrase; 2] = [TO_ORDERS, AGAIN];
pub(crate) const WHEN_DOWN_ON_AN_ORDER: [Phrase; 2] = [AGAIN, TO_ORDERS];
