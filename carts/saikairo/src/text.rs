//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::rules::lesson::Step;
use crate::rules::{Formula, PLAYERS, Raid};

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
pub(crate) const RESUME: Control = Control::new(&[Button::A], "Resume", "再開");
pub(crate) const QUIT: Control = Control::new(&[Button::Select], "Give up", "あきらめる");
pub(crate) const JOIN: Control = Control::new(&[Button::Start], "2P: join", "2P参加");
pub(crate) const LEAVE: Control = Control::new(&[Button::Select], "2P: leave", "2P退出");
pub(crate) const LESSON: Control = Control::new(&[Button::Y], "Lesson", "練習");
pub(crate) const TAGS: [&str; PLAYERS] = ["1P", "2P"];

pub(crate) const COURSES: [Phrase; 3] = [
    Phrase::new("Five waves", "5ウェーブ防衛"),
    Phrase::new("Meltdown (hard)", "メルトダウン(難)"),
    Phrase::new("The colossus", "巨像と決戦"),
];
pub(crate) const AFTER_A_RUN: [Phrase; 2] =
    [Phrase::new("Play again", "もう一回"), Phrase::new("Title", "タイトルへ")];
pub(crate) const BEST: Phrase = Phrase::new("Best", "最高");

pub(crate) const WAVE: &str = "WAVE";
pub(crate) const FAULT: Phrase = Phrase::new("FAULT WAVE", "断層波");
pub(crate) const CHARGE: Phrase = Phrase::new("MINED", "採掘");
pub(crate) const KILLS: Phrase = Phrase::new("KILLS", "撃破");
pub(crate) const BOAST: Phrase = Phrase::new("Faster and stronger!", "速さと威力アップ!");
pub(crate) const DANGER: Phrase = Phrase::new("REACTOR LOW!", "炉心が危ない!");
pub(crate) const EMPTY: Phrase = Phrase::new("Mine for ammo", "掘って弾を補給");
pub(crate) const CANNON: Phrase = Phrase::new("CANNON", "断層砲");
pub(crate) const OVERDRIVE: &str = "OVERDRIVE";
pub(crate) const FOCUSES: [Phrase; 4] = [
    Phrase::new("Aim: Core", "ねらい:コア"),
    Phrase::new("Aim: Weapons", "ねらい:武器"),
    Phrase::new("Aim: Legs", "ねらい:足"),
    Phrase::new("Aim: Terrain", "ねらい:地形"),
];

pub(crate) const HERE: Phrase = Phrase::new("HERE", "ここ");
pub(crate) const APPROACH: Control =
    Control::new(Control::DPAD, "Walk to the arrow", "矢印へ向かう");
pub(crate) const TO_REACTOR: Control =
    Control::new(Control::DPAD, "Walk up to the reactor", "炉心のそばへ行く");
pub(crate) const AIM_AT: [Control; 4] = [
    Control::new(&[Button::Y], "Change target to Core", "ねらいを「コア」にする"),
    Control::new(&[Button::Y], "Change target to Weapons", "ねらいを「武器」にする"),
    Control::new(&[Button::Y], "Change target to Legs", "ねらいを「足」にする"),
    Control::new(&[Button::Y], "Change target to Terrain", "ねらいを「地形」にする"),
];

/// Why a step matters, and what to press.
pub(crate) const fn lesson(step: Step) -> (Phrase, Control) {
    const MINE: &[Button] = &[Button::A];
    const THROW: &[Button] = &[Button::B];
    match step {
        Step::Mine => (
            Phrase::new("The land is your ammunition.", "地形が弾になる。"),
            Control::new(MINE, "Mine four blocks", "ブロックを4つ掘る"),
        ),
        Step::Strike => (
            Phrase::new("Keep enemies from the green reactor.", "緑の炉心を敵から守れ。"),
            Control::new(MINE, "Strike its red core", "赤いコアをたたく"),
        ),
        Step::Throw => (
            Phrase::new("What you mine, you can throw.", "掘ったブロックは投げられる。"),
            Control::new(THROW, "Throw at it", "敵に投げる"),
        ),
        Step::Wall => (
            Phrase::new("Walls stop shots and feet.", "壁は弾も敵も止める。"),
            Control::new(THROW, "Hold to wall in the reactor", "長押しで炉心を囲む"),
        ),
        Step::Disarm => (
            Phrase::new(
                "Break a cyan weapon, and the shooting stops.",
                "水色の武器をこわせば、撃ってこない。",
            ),
            Control::new(MINE, "Strike the weapon, then the rest", "武器から順にたたく"),
        ),
        Step::Crush => (
            Phrase::new(
                "A cliff that grows too high falls on enemies.",
                "高くなりすぎた崖は、敵の上に崩れる。",
            ),
            Control::new(THROW, "Throw onto the cliff", "崖の上に投げる"),
        ),
        Step::Beam => (
            Phrase::new(
                "Mining charges a great attack. Try the cannon!",
                "掘ると大技がたまる。断層砲を試そう!",
            ),
            Control::new(&[Button::A, Button::B], "Together: fire", "同時押しで発射"),
        ),
    }
}

/// Its name, and how to meet it.
pub(crate) const fn raid(raid: Raid) -> (Phrase, Phrase) {
    let (name, name_ja, advice, advice_ja) = match raid {
        Raid::Scouts => ("SCOUTS", "偵察隊", "Mine while it is quiet.", "今のうちに掘っておこう。"),
        Raid::Swarm => (
            "SWARM",
            "大群",
            "Weak, but many. Wall in the reactor.",
            "弱いが数が多い。炉心を壁で囲め。",
        ),
        Raid::FiringLine => (
            "FIRING LINE",
            "砲列",
            "All from one side. Break their weapons.",
            "一方向から来る。武器をこわせ。",
        ),
        Raid::Pincer => (
            "PINCER",
            "挟み撃ち",
            "From both sides. Dash between them.",
            "両側から来る。ダッシュで往復しよう。",
        ),
        Raid::Stampede => (
            "STAMPEDE",
            "突進",
            "Armour, from one side. Topple cliffs on it.",
            "装甲兵が一方向から来る。崖を崩せ。",
        ),
        Raid::Sappers => (
            "SAPPERS",
            "爆破隊",
            "Walking bombs. Burst them among their friends.",
            "歩く爆弾だ。敵の中で爆発させよう。",
        ),
        Raid::Starfall => (
            "STARFALL",
            "流星群",
            "Keep off the red tiles, then mine the crystal.",
            "赤いマスを避けて、落ちた結晶を掘れ。",
        ),
        Raid::Siege => (
            "SIEGE",
            "包囲",
            "Tall guns on every side. Disarm them.",
            "四方から砲撃が来る。武器をこわせ。",
        ),
        Raid::Menders => (
            "MENDERS",
            "修理隊",
            "The white cross regrows parts. Kill it first.",
            "白い十字は部位を直す。先に倒せ。",
        ),
        Raid::Colossus => {
            ("THE COLOSSUS", "巨像", "Take its three weapons first.", "まず3つの武器をこわせ。")
        }
        Raid::Retinue => (
            "THE COLOSSUS AND ITS RETINUE",
            "巨像と従者",
            "Menders regrow its parts. Kill them first.",
            "修理兵が巨像を直す。先に倒せ。",
        ),
    };
    (Phrase::new(name, name_ja), Phrase::new(advice, advice_ja))
}

pub(crate) const HELP: Phrase = Phrase::new("Help!", "助けて!");
pub(crate) const REBUILDING: Phrase = Phrase::new("Rebuilding you...", "再構築中...");
pub(crate) const CLEARED: Phrase = Phrase::new("WAVE CLEAR", "ウェーブ突破");
pub(crate) const WON: Phrase = Phrase::new("THE REACTOR STANDS", "防衛成功");
pub(crate) const LOST: Phrase = Phrase::new("REACTOR LOST", "炉心崩壊");

pub(crate) const CHOOSE: Phrase = Phrase::new("CHOOSE A FORMULA", "構造式を選べ");
pub(crate) const TAKE: Control = Control::new(&[Button::A], "Take", "決定");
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
        Formula::Thorns => (
            "Thorn Strata",
            "棘の地層",
            "Enemies that dig take 12 damage.",
            "壁を掘った敵に12ダメージ。",
        ),
        Formula::Shrapnel => (
            "Shrapnel",
            "破片弾",
            "A throw also hits all that is near.",
            "投げたブロックが周りの敵にも当たる。",
        ),
        Formula::Sentry => (
            "Reactor Sentry",
            "炉心放電",
            "The reactor strikes back.",
            "炉心が近くの敵を攻撃する。",
        ),
        Formula::CrystalGraft => (
            "Crystal Graft",
            "結晶修復",
            "Mined crystal mends the reactor.",
            "結晶を掘ると炉心が回復する。",
        ),
        Formula::Capacitor => (
            "Fault Capacitor",
            "断層蓄電",
            "Mining charges the fault +100%.",
            "断層波のたまる速さ +100%。",
        ),
        Formula::Afterburn => {
            ("Afterburn", "余熱", "OVERDRIVE lasts 4 seconds longer.", "OVERDRIVEが4秒長くなる。")
        }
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
pub(crate) const NEXT: Phrase = Phrase::new("Next", "次は");
pub(crate) const RECORD: Phrase = Phrase::new("NEW RECORD", "新記録");
