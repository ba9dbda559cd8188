//! Every word in the game, in English and in Japanese.

pub(crate) mod rooms;
pub(crate) mod story;

use kyotai::prelude::*;

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Stomp an enemy to shut it down, then lift it: its skill is yours while you carry it. \
     Collect a room's data to light its warp floor.",
    "敵をふんで止め、持ち上げると、その敵のスキルが使えます。\
     部屋のデータをすべて集めて、ワープ床へ。",
);

pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Move, push", "うごく・おす"),
    Control::new(&[Button::A], "Jump, stomp", "ジャンプ・ふむ"),
    Control::new(&[Button::X], "Lift, throw", "もつ・なげる"),
    Control::new(&[Button::B], "Use the skill", "スキルを使う"),
    Control::new(&[Button::Y], "Next message", "次のメッセージ"),
    Control::new(&[Button::Select], "Reset the room", "部屋をリセット"),
    Control::new(&[Button::Start], "Controls", "操作説明"),
];

pub(crate) const CONTINUE: Phrase = Phrase::new("Continue", "つづきから");
pub(crate) const NEW_GAME: Phrase = Phrase::new("New game", "はじめから");
pub(crate) const COURSE: Phrase = Phrase::new("3-minute course", "3分コース");

pub(crate) const CARD: Phrase = Phrase::new("HOW TO PLAY", "あそびかた");
pub(crate) const STEPS: [Phrase; 3] = [
    Phrase::new("1 Stomp it", "1 ふんで"),
    Phrase::new("2 Lift it", "2 持ち上げ"),
    Phrase::new("3 Use its skill", "3 スキル発動！"),
];
pub(crate) const GOAL: Phrase =
    Phrase::new("Take the data to light the warp.", "データを集めて ワープ床へ！");
pub(crate) const START: Phrase = Phrase::new("Dive in!", "ダイブ！");

/// By [`Skill`](crate::rules::skill::Skill).
pub(crate) const SKILLS: [Phrase; 5] = [
    Phrase::new("Fly", "飛行"),
    Phrase::new("Dash", "ダッシュ"),
    Phrase::new("Magnet", "じしゃく"),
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
pub(crate) const LIFT: Phrase = Phrase::new("Lift", "もつ");
pub(crate) const THROW: Phrase = Phrase::new("Throw", "なげる");
pub(crate) const RESET: Phrase = Phrase::new("Reset", "リセット");
pub(crate) const SAVED: Phrase = Phrase::new("Saved", "セーブ");
pub(crate) const SKIP: Phrase = Phrase::new("Skip", "スキップ");

pub(crate) const PAUSED: Phrase = Phrase::new("CONTROLS", "操作説明");
const GIVE_UP: Phrase = Phrase::new("End this go", "おわる");
pub(crate) const WHILE_PAUSED: [Phrase; 3] =
    [Phrase::new("Carry on", "つづける"), Phrase::new("Reset the room", "部屋をリセット"), GIVE_UP];
pub(crate) const GAME_OVER: Phrase = Phrase::new("GAME OVER", "ゲームオーバー");
pub(crate) const WHEN_DOWN: [Phrase; 2] =
    [Phrase::new("Back to the save point", "セーブポイントから"), GIVE_UP];

pub(crate) const WON: Phrase = Phrase::new("ORDER COMPLETE!", "オーダー完了！");
pub(crate) const TIME_UP: Phrase = Phrase::new("TIME UP", "タイムアップ");
pub(crate) const LOGGED_OUT: Phrase = Phrase::new("LOGGED OUT", "ログアウト");
/// In the order of [`Journey::points`](crate::journey::Journey::points).
pub(crate) const TALLY: [Phrase; 4] = [
    Phrase::new("Data", "データ"),
    Phrase::new("Boss", "ボス"),
    Phrase::new("Time", "タイム"),
    Phrase::new("Salt crystal", "しおのけっしょう"),
];
pub(crate) const SCORE: Phrase = Phrase::new("Score", "スコア");
pub(crate) const BEST: Phrase = Phrase::new("Best", "ベスト");
pub(crate) const RECORD: Phrase = Phrase::new("New record!", "新記録！");
pub(crate) const AFTER_A_GO: [Phrase; 2] =
    [Phrase::new("Play again", "もう一度"), Phrase::new("Title", "タイトルへ")];
