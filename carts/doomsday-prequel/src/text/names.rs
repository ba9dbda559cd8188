//! What the game's terms are called, and what each means.

use crate::data::{Ailment, Calling, Effect, Element, Part, Passive, Shape, Stat, Usage};
use crate::words::{Line, Text};

#[rustfmt::skip]
pub(crate) const fn stat(stat: Stat) -> Text {
    [
        t!("Life", "体力"), t!("Energy", "気力"), t!("Attack", "物理攻撃"), t!("Magic", "魔法攻撃"),
        t!("Fire atk", "炎攻撃"), t!("Ice atk", "氷攻撃"), t!("Thunder atk", "雷攻撃"),
        t!("Holy atk", "聖攻撃"), t!("Dark atk", "闇攻撃"),
        t!("Defence", "防御"), t!("Fire def", "炎防御"), t!("Ice def", "氷防御"),
        t!("Thunder def", "雷防御"), t!("Holy def", "聖防御"), t!("Dark def", "闇防御"),
        t!("Hit", "命中"), t!("Avoid", "回避"), t!("Critical", "会心"), t!("Multi-hit", "連撃"),
    ][stat as usize]
}

#[rustfmt::skip]
pub(crate) const fn stat_meaning(stat: Stat) -> Text {
    match stat {
        Stat::MaxLife => t!("At 0 you fall. All of it comes back in 120 turns.", "0になると倒れる。120ターンで全回復する。"),
        Stat::MaxEnergy => t!("Pays for techniques and magic. All of it comes back in 200 turns.", "技と魔法に使う。200ターンで全回復する。"),
        Stat::Physical => t!("The damage of a blow or a technique, before defence.", "通常攻撃と技の、防御される前のダメージ。"),
        Stat::Magic => t!("The damage of magic, before defence. Magic never misses.", "魔法の、防御される前のダメージ。魔法は必ず当たる。"),
        Stat::Fire | Stat::Ice | Stat::Thunder | Stat::Holy | Stat::Darkness =>
            t!("Added to every blow as this element, and to magic of this element.", "この属性として攻撃に加わる。同じ属性の魔法にも加わる。"),
        Stat::PlainDef => t!("Against damage with no element. 50 halves it. You take {0}%.", "無属性のダメージを減らす。50で半分。今は{0}%受ける。"),
        Stat::Hit => t!("A blow lands 90% of the time, plus this, less the foe's Avoid.", "命中率は90%にこの値を足し、相手の回避を引いたもの。"),
        Stat::Avoid => t!("Taken off a foe's chance to hit, which stays at 20% or more.", "相手の命中率から引かれる。20%より下がらない。"),
        Stat::Critical => t!("The chance in percent that a blow does 1.5 times the damage.", "ダメージが1.5倍になる確率(%)。"),
        Stat::Multihit => t!("The chance in percent of one more blow, up to 3 in all.", "続けて攻撃する確率(%)。最大3回。"),
        _ => t!("Against damage of this element. 50 halves it. You take {0}%.", "この属性のダメージを減らす。50で半分。今は{0}%受ける。"),
    }
}

#[rustfmt::skip]
pub(crate) const fn ailment(ailment: Ailment) -> (Text, Text) {
    [
        (t!("Poison", "毒"), t!("Loses life each turn, and does not heal.", "毎ターン体力が減り、自然回復しない。")),
        (t!("Sleep", "眠り"), t!("Cannot act until hurt.", "ダメージを受けるまで動けない。")),
        (t!("Confusion", "混乱"), t!("Half of all steps and blows go astray.", "移動と攻撃の半分がそれる。")),
        (t!("Bind", "足止め"), t!("Cannot walk, but can fight.", "歩けないが、戦える。")),
        (t!("Blind", "暗闇"), t!("Sees one cell, and hits half as often.", "1マスしか見えず、命中率が半分になる。")),
        (t!("Seal", "封印"), t!("Cannot use techniques or magic.", "技と魔法が使えない。")),
        (t!("Might", "怪力"), t!("Does 1.5 times the damage.", "与えるダメージが1.5倍になる。")),
        (t!("Shield", "守り"), t!("Takes half damage.", "受けるダメージが半分になる。")),
        (t!("Strain", "反動"), t!("Does half damage, and does not heal.", "与えるダメージが半分になり、自然回復しない。")),
    ][ailment as usize]
}

#[rustfmt::skip]
pub(crate) const fn passive(passive: Passive) -> (Text, Text) {
    [
        (t!("Spellblade", "魔法剣"), t!("Magic attack turns into physical attack.", "魔法攻撃を物理攻撃に変える。")),
        (t!("Double Cast", "連続魔法"), t!("Magic is cast twice in a turn, for one cost.", "1回分の気力で、魔法を1ターンに2回唱える。")),
        (t!("Vampire", "吸血"), t!("Blows heal you by a sixth of their damage.", "攻撃のダメージの6分の1だけ回復する。")),
        (t!("Regrowth", "再生"), t!("Life comes back twice as fast.", "体力の自然回復が2倍になる。")),
        (t!("Thorns", "トゲ"), t!("A foe's blow costs it a third of the damage.", "受けた攻撃の3分の1を相手に返す。")),
        (t!("Far Sight", "千里眼"), t!("The map shows every foe and item.", "すべての敵と道具が地図に出る。")),
        (t!("Ward", "加護"), t!("Ailments cannot take hold, except Strain.", "反動以外の状態異常を防ぐ。")),
        (t!("Wellspring", "気力の泉"), t!("Energy comes back twice as fast.", "気力の自然回復が2倍になる。")),
        (t!("Venom", "毒の刃"), t!("One blow in four poisons.", "4回に1回、攻撃が毒を与える。")),
        (t!("Long Reach", "遠当て"), t!("Blows reach two cells.", "攻撃が2マス先まで届く。")),
        (t!("Fortune", "幸運"), t!("Foes drop things twice as often.", "敵が物を落とす確率が2倍になる。")),
        (t!("Phoenix", "不死鳥"), t!("Once a dungeon, you rise with half your life.", "ダンジョンごとに1回、体力半分で復活する。")),
    ][passive as usize]
}

#[rustfmt::skip]
pub(crate) const fn element(element: Element) -> Text {
    [
        t!("Plain", "無"), t!("Fire", "炎"), t!("Ice", "氷"), t!("Thunder", "雷"), t!("Holy", "聖"),
        t!("Dark", "闇"),
    ][element as usize]
}

#[rustfmt::skip]
pub(crate) const fn shape(shape: Shape) -> Text {
    [
        t!("The cell ahead", "正面1マス"), t!("First foe in 6 cells", "正面6マスの最初の敵"),
        t!("All in 4 cells ahead", "正面4マスの敵すべて"), t!("All around you", "周囲8マス"),
        t!("Every foe in sight", "見えている敵すべて"), t!("Yourself", "自分"),
    ][shape as usize]
}

pub(crate) const fn usage(usage: Usage) -> Text {
    match usage {
        Usage::Tool => t!("Tool", "道具"),
        Usage::Eat => t!("Food", "食べ物"),
        Usage::Drink => t!("Drink", "飲み物"),
        Usage::Read => t!("Scroll", "読み物"),
        Usage::Throw => t!("To throw", "投げる物"),
        Usage::Core => t!("Ability core", "能力コア"),
        Usage::Equip(Part::Head) => t!("Head", "頭の装備"),
        Usage::Equip(Part::Hand) => t!("Hand", "手の装備"),
        Usage::Equip(Part::Body) => t!("Body", "体の装備"),
        Usage::Equip(Part::Foot) => t!("Foot", "足の装備"),
        Usage::Equip(Part::Other) => t!("Other", "その他の装備"),
    }
}

/// What an effect does at this power. `art` names the art that it casts, if it casts one.
#[rustfmt::skip]
pub(crate) fn effect(effect: Effect, power: i32, art: Text) -> Option<Line> {
    Some(match effect {
        Effect::RecoverLife => fill!(t!("Restores {0} life.", "体力を{0}回復する。"), power),
        Effect::RecoverEnergy => fill!(t!("Restores {0} energy.", "気力を{0}回復する。"), power),
        Effect::DamageLife => fill!(t!("Does {0} damage.", "{0}のダメージ。"), power),
        Effect::DamageEnergy => fill!(t!("Takes {0} energy.", "気力を{0}減らす。"), power),
        Effect::Drain => fill!(t!("Does {0} damage; you gain half.", "{0}のダメージ。半分を吸い取る。"), power),
        Effect::Push => fill!(t!("Does {0} damage, and pushes.", "{0}のダメージを与え、吹き飛ばす。"), power),
        Effect::Cure if power > 0 => fill!(t!("Cures ailments, and {0} life.", "状態異常を治し、体力を{0}回復する。"), power),
        Effect::Cure => fill!(t!("Cures ailments.", "状態異常を治す。")),
        Effect::Reveal => fill!(t!("Maps the floor for {0} cells round.", "周囲{0}マスの地図がわかる。"), power),
        Effect::Warp => fill!(t!("Warps to another room.", "別の部屋へ飛ぶ。")),
        Effect::Escape => fill!(t!("Leaves the dungeon with all you hold.", "持ち物を失わずに町へ帰る。")),
        Effect::Temper => fill!(t!("Your weapon gains +{0}.", "武器を+{0}強化する。"), power),
        Effect::Drill => fill!(t!("Adds a core slot to what you wear, weapon first.", "装備にスロットを1つ開ける。武器が優先。")),
        Effect::Inflict(kind) => fill!(t!("{0}, {1} turns: {2}", "{0}{1}ターン。{2}"), ailment(kind).0, power, ailment(kind).1),
        Effect::Cast(_) => fill!(t!("Casts {0} at {1}% strength.", "{0}を強さ{1}%で放つ。"), art, power),
        Effect::None | Effect::Gold | Effect::Give(_) | Effect::Teach(_) | Effect::Ambush(_) => return None,
    })
}

#[rustfmt::skip]
pub(crate) const fn calling(calling: Calling) -> (Text, Text) {
    [
        (t!("Fighter", "戦士"), t!("Starts with a sword, a shield and Heavy Blow. The easiest way in.", "剣と盾と「強打」で始める。最初はこれがおすすめ。")),
        (t!("Mage", "魔法使い"), t!("Starts with a staff, Firebolt and Mend. Strikes from afar.", "つえと「火の玉」「治療」で始める。遠くから戦う。")),
        (t!("Scout", "盗賊"), t!("Starts with a quick dagger, Shadow Pin and Survey.", "素早い短剣と「影ぬい」「透視」で始める。")),
    ][calling as usize]
}

pub(crate) const fn rank(rank: usize) -> Text {
    [t!("E", ""), t!("D", ""), t!("C", ""), t!("B", ""), t!("A", "")][rank]
}
