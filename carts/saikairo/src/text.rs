//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::rules::Formula;
use crate::rules::wave::WAVES;

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Guard the reactor through five waves. The land is your ammunition: mine it, throw it, and build walls with it.",
    "5つのウェーブから炉心を守れ。地形が弾になる。掘って、投げて、壁を積もう。",
);
pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Move", "移動"),
    Control::new(&[Button::A, Button::R], "Mine, strike", "掘る・たたく"),
    Control::new(&[Button::B, Button::L], "Throw, build", "投げる・積む"),
    Control::new(&[Button::A, Button::B], "Together: fault", "同時押し:断層波"),
    Control::new(&[Button::X], "Dash", "ダッシュ"),
    Control::new(&[Button::Y], "Change target", "ねらいを変える"),
];
pub(crate) const CARD: Phrase = Phrase::new("GUARD THE REACTOR", "炉心を守れ");
pub(crate) const PAUSED: Phrase = Phrase::new("PAUSED", "ポーズ");
/// For a core, a weapon, a leg, armour, and a cliff that is marked.
pub(crate) const LEGEND: [Phrase; 5] = [
    Phrase::new("Core: break to kill", "コア:こわせば撃破"),
    Phrase::new("Weapon: stop its fire", "武器:こわせば撃てない"),
    Phrase::new("Leg: slow it down", "足:こわせば遅くなる"),
    Phrase::new("Armour: guards core", "装甲:コアの身代わり"),
    Phrase::new("Throw here to crush", "ここに投げると崩落"),
];
pub(crate) const NOTES: Phrase = Phrase::new(
    "Hold mine or throw to dig or build a cross.\nThe right stick aims. So does the mouse: left\nmines, right throws, WASD moves, E dashes.",
    "長押しで十字に掘る・十字に積む。\n右スティックやマウスでもねらえる。\n左クリックで掘る、右で投げる。WASD移動、Eダッシュ",
);
pub(crate) const GO: Phrase = Phrase::new("Go", "出撃");

pub(crate) const COURSES: [Phrase; 2] =
    [Phrase::new("Five waves", "5ウェーブ防衛"), Phrase::new("The colossus", "巨像と決戦")];
pub(crate) const AFTER_A_RUN: [Phrase; 2] =
    [Phrase::new("Play again", "もう一回"), Phrase::new("Title", "タイトルへ")];
pub(crate) const BEST: Phrase = Phrase::new("Best", "ハイスコア");

pub(crate) const WAVE: Phrase = Phrase::new("WAVE", "ウェーブ");
pub(crate) const READY: Phrase = Phrase::new("Enemies in", "襲来まで");
pub(crate) const COLOSSUS: Phrase = Phrase::new("COLOSSUS", "巨像");
pub(crate) const FAULT: Phrase = Phrase::new("FAULT", "断層波");
pub(crate) const CANNON: Phrase = Phrase::new("CANNON", "断層砲");
pub(crate) const OVERDRIVE: &str = "OVERDRIVE";
pub(crate) const FOCUSES: [Phrase; 4] = [
    Phrase::new("Core", "コア"),
    Phrase::new("Weapons", "武器"),
    Phrase::new("Legs", "足"),
    Phrase::new("Terrain", "地形"),
];
/// Shown in the lull before each wave.
pub(crate) const TIPS: [(&[Button], Phrase); WAVES] = [
    (
        &[Button::A, Button::B],
        Phrase::new(
            "Mine the hills, and wall in the reactor",
            "山を掘って、炉心のまわりに壁を積もう",
        ),
    ),
    (
        &[Button::Y],
        Phrase::new("Aim at weapons: one blow breaks one", "武器をねらえ。一撃でこわせる"),
    ),
    (
        &[Button::Y, Button::B],
        Phrase::new(
            "Aim at terrain: marked cliffs crush",
            "地形をねらえ。矢印のがけは敵の上に崩れる",
        ),
    ),
    (
        &[Button::B],
        Phrase::new(
            "Hold, facing the reactor: four walls at once",
            "炉心に向けて長押しで、四方に壁",
        ),
    ),
    (
        &[Button::Y],
        Phrase::new("The colossus comes. Take its weapons first", "巨像が来る。まず武器をこわせ"),
    ),
];
pub(crate) const REBUILDING: Phrase = Phrase::new("Rebuilding you...", "再構築中...");
pub(crate) const CLEARED: Phrase = Phrase::new("WAVE CLEAR", "ウェーブ突破");
pub(crate) const WON: Phrase = Phrase::new("THE REACTOR STANDS", "防衛成功");
pub(crate) const LOST: Phrase = Phrase::new("REACTOR LOST", "炉心崩壊");

pub(crate) const CHOOSE: Phrase = Phrase::new("CHOOSE A FORMULA", "構造式を選べ");
pub(crate) const TAKE: Phrase = Phrase::new("Take", "決定");
pub(crate) const UNIQUE: Phrase = Phrase::new("UNIQUE", "一度限り");

/// Its name, and what it does.
pub(crate) const fn formula(formula: Formula) -> (Phrase, Phrase) {
    let (name, name_ja, effect, effect_ja) = match formula {
        Formula::MiningRange => {
            ("Mining Range", "採掘範囲", "The pick reaches further.", "つるはしが遠くまで届く。")
        }
        Formula::CollapseDamage => (
            "Collapse Damage",
            "崩落強化",
            "Falling voxels: damage +100%.",
            "崩落のダメージ +100%。",
        ),
        Formula::PickupReach => (
            "Pick-up Reach",
            "回収範囲",
            "Loose voxels fly to you from afar.",
            "かけらを遠くから引き寄せる。",
        ),
        Formula::StonePower => (
            "Stone Power",
            "石材強化",
            "Stone, thrown or falling: +100%.",
            "石の投げと崩落の威力 +100%。",
        ),
        Formula::TwinCausalCore => (
            "Twin Causal Core",
            "双撃因果核",
            "Mining and throwing hit twice.",
            "掘るのも投げるのも2回当たる。",
        ),
        Formula::TerminalFaultCannon => (
            "Terminal Fault Cannon",
            "終端断層砲",
            "The fault wave becomes a huge beam.",
            "断層波が巨大なビームになる。",
        ),
        Formula::DeathCoreChain => (
            "Death Core Chain",
            "死核連鎖",
            "A kill strikes the enemies near it.",
            "敵を倒すと近くの敵にも連鎖する。",
        ),
        Formula::PhaseCut => (
            "Phase Cut",
            "位相断裁",
            "A dash leaves a band that cuts.",
            "ダッシュの跡が何度も敵を切る。",
        ),
    };
    (Phrase::new(name, name_ja), Phrase::new(effect, effect_ja))
}

pub(crate) const TALLY: [Phrase; 5] = [
    Phrase::new("Waves cleared", "突破ウェーブ"),
    Phrase::new("Enemies destroyed", "撃破した敵"),
    Phrase::new("Parts broken", "こわした部位"),
    Phrase::new("Crushed by cliffs", "崩落ヒット"),
    Phrase::new("Reactor left", "炉心の残り"),
];
pub(crate) const FORMULAS: Phrase = Phrase::new("Formulas", "構造式");
pub(crate) const SCORE: Phrase = Phrase::new("SCORE", "スコア");
pub(crate) const RECORD: Phrase = Phrase::new("NEW RECORD", "新記録");
