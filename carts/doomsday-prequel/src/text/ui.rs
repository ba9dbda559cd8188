//! The words of the screens and menus.

use kyotai::prelude::*;

use crate::words::Text;

pub(crate) const CONTROLS: &[Control] = &[
    Control::new(Control::DPAD, "Walk, in eight directions", "8方向に歩く"),
    Control::new(&[Button::A], "Attack, talk, take the stairs", "攻撃・話す・階段"),
    Control::new(&[Button::X], "Bag and menu", "持ち物・メニュー"),
    Control::new(&[Button::Y], "Your favourite art", "得意技を使う"),
    Control::new(&[Button::L], "Techniques and magic", "技と魔法"),
    Control::new(&[Button::Select], "Burst", "バースト"),
    Control::new(&[Button::B], "Hold: dash; with attack: rest", "押しながら:ダッシュ/攻撃で休む"),
    Control::new(
        &[Button::R],
        "Hold: diagonals; with dash: turn",
        "押しながら:ななめ/ダッシュで向き",
    ),
];

pub(crate) const CRAFTS: [Text; 2] = [t!("Mining", "採掘"), t!("Fishing", "釣り")];

/// Of the map.
pub(crate) const LEGEND: [Text; 5] = [
    t!("You", "自分"),
    t!("Foe", "敵"),
    t!("Item", "道具"),
    t!("Stairs", "階段"),
    t!("Find", "発見"),
];

phrases! {
    HOW_TO_PLAY
        "Fight down through ever-changing dungeons. Nothing moves until you do. Wear what you find, and when all seems lost, Burst."
        "姿を変えるダンジョンを潜ろう。自分が動くまで敵も動かない。拾った物を身につけ、いざという時はバーストだ。";
    CARD_GOAL "Find the stairs, and defeat the lord below.\nNothing moves until you do." "階段を探して、最下層の主を倒そう。\n自分が動くまで、敵も動かない。";
    CARD_TIP "Your strength is what you wear. Burst is\noverwhelming, but it breaks your weapon." "強さの源は装備。バーストは圧倒的だが、\n武器がこわれる。ここぞという時に！";
    DIVE "Quick Dive (3 min)" "3分ダイブ";
    TAGLINE "Someone outside the sky is measuring us." "空の外から、だれかが世界を測っている。";
    DAILY_DIVE "Daily Dive" "今日のダイブ";
    DAILY_NOTE "{0}: {1}, best {2}" "{0}：{1}　ベスト {2}";
    DAILY_FRESH "{0}: the same floors for all, as a {1}" "{0}：{1}で、みんなと同じ迷宮へ";
    NEXT_MEDAL "Next medal at {0}." "次のメダルは{0}点。";
    TOP_MEDAL "There is no higher medal." "最高のメダルだ。";
    FAVOURITE "Favourite" "得意技";
    GUARD "Guard" "ガード";
    DIVE_AGAIN "Dive again" "もう一度";
    TO_TITLE "Title screen" "タイトルへ";
    SAVE_AND_QUIT "Save and quit" "記録して終わる";
    TO_TOWN "Back to town" "町へ戻る";
    GIVE_UP "Give up" "あきらめる";
    GIVE_UP_NOTE "The dive ends here, with the score so far." "ここまでのスコアでダイブを終える。";
    READING "Reading custom files: {0}%" "カスタムファイルを読込中 {0}%";
    BEST "Best {0}" "ベスト {0}";
    RECORD "New record!" "新記録！";
    PROBLEMS "Problems in custom files: {0}" "カスタムファイルの問題 {0}件";
    CHOOSE "Choose" "決定";
    BACK "Back" "戻る";
    CLOSE "Close" "閉じる";
    CHANGE "Change" "変える";
    SCROLL "Scroll" "さかのぼる";
    STRENGTHS "Atk {0}  Mag {1}  Def {2}" "攻{0}　魔{1}　防{2}";
    NONE "Nothing here." "何もない。";
    ATTACK "Attack" "攻撃";
    DESCEND "Take the stairs" "階段を進む";
    MINE "Mine" "掘る";
    FISH "Fish" "釣る";
    TALK "Talk" "話す";
    MISS "Miss" "ミス";
    BURSTING "BURST {0}" "バースト {0}";

    EMPTY_SLOT "New game" "はじめから";
    EMPTY_SLOT_NOTE "Create a hero, and start in the town of Lastlight. The game is saved at each floor." "主人公を作り、灯の町から始める。階を進むたびに記録される。";
    DAMAGED "Damaged" "こわれた記録";
    DAMAGED_NOTE "The latest save is damaged. It will be kept." "最新の記録がこわれている。そのデータは残される。";
    PREVIOUS_NOTE "The one before it is sound:" "ひとつ前の記録は無事:";
    CONTINUE "Continue" "つづきから";
    LOAD_PREVIOUS "Load the previous" "ひとつ前から";
    ERASE_NOTE "This hero will be gone for good." "この主人公の記録は元に戻せない。";
    BEGIN "Begin" "冒険を始める";
    RANK_AND_DAY "Rank {0}, day {1}" "ランク{0}　{1}日目";
    LORDS "Lords defeated: {0} of 4" "倒した主 {0}/4";
    WHERE "{0}, floor {1}" "{0} {1}階";
    SCRIPT "ABC/かな/カナ" "";
    DONE "OK" "";
    DELETE "Delete" "1字消す";

    SENSITIVITY "Sensitivity" "入力感度";
    SENSITIVITY_NOTE "A first step waits {0} frames for a second key, to make a diagonal. Lower this if diagonals are hard." "最初の一歩は、ななめ入力を{0}フレーム待つ。ななめが出にくければ下げよう。";
    MUSIC "Music" "音楽";
    EFFECTS "Effects" "効果音";
    VOLUME_NOTE "Left and right change the volume. 0 is silent." "左右で音量を変える。0で消音。";
    LOADED "Loaded" "読み込んだ物";
    LOADED_THINGS "Items: {0}\nSpells: {1}\nCharacters: {2}" "アイテム {0}\n魔法 {1}\nキャラクター {2}";
    LOADED_PLACES "Events: {0}\nMaps: {1}\nProblems: {2}" "イベント {0}\nマップ {1}\n問題 {2}";
    LOADED_NOTE "Put .item, .spell, .character, .event and .map files, and pictures, in the user folder." "ユーザーフォルダに .item .spell .character .event .map や画像を入れよう。";

    USE "Use" "使う";
    EAT "Eat" "食べる";
    DRINK "Drink" "飲む";
    READ "Read" "読む";
    EQUIP "Equip" "装備する";
    TAKE_OFF "Take off" "外す";
    THROW "Throw" "投げる";
    DROP "Drop" "置く";
    UNFIT "Take a core out" "コアを外す";
    IMPLANT "Put into body" "体に入れる";
    AGAINST_WORN "( ): versus worn" "( )は今の装備との差";
    FREE_SLOT "Empty slot" "空きスロット";
    GRADE_NOTE "Each + adds a tenth." "+1ごとに1割強くなる。";
    NOT_FOR_SALE "Not for sale" "非売品";
    SALE "Today's prices are {0}% of the usual, and {1} are a quarter off." "今日の値段はいつもの{0}%。{1}はさらに25%引き。";
    SELL_NOTE "I pay a quarter of what a thing is worth." "価値の4分の1で買い取るよ。";

    TECHNIQUE "{0} technique" "{0}属性の技";
    MAGIC "{0} magic" "{0}属性の魔法";
    OF_ATTACK "{0}% of Attack" "物理攻撃の{0}%";
    OF_MAGIC "{0}% of Magic" "魔法攻撃の{0}%";
    DRAINS "You gain half." "半分を吸い取る。";
    PUSHES "Pushes 3 cells." "3マス吹き飛ばす。";
    LEAVES "Leaves {0}." "{0}を与える。";
    DAMAGE_FOR "About {0} damage for {1} energy" "気力{1}で約{0}ダメージ";
    POWER_BY_ENERGY "Power by energy" "気力ごとの強さ";
    MORE_ENERGY "Put in more energy to make it stronger." "気力を多く使うほど強くなる。";
    KNEE "Proficiency {0}: no energy is wasted up to {1}" "熟練度{0}: 気力{1}までは効率が落ちない";
    USUAL_COST "Usual cost: {0} energy" "標準の消費気力 {0}";

    WEAPON_BURST "Weapon burst" "武器バースト";
    BODY_BURST "Body burst" "肉体バースト";
    BURST_GAIN "For {0} turns you never miss, do {1} times the damage, and take 1/{1}." "{0}ターンの間、必ず当たり、与えるダメージは{1}倍、受けるダメージは1/{1}。";
    WEAPON_PRICE "Then the weapon and its cores shatter, and you are strained for {0} turns." "その後、武器とコアは砕け、{0}ターン反動が残る。";
    BODY_PRICE "Then you lose the body's cores, a slot and {1} life for good, and are strained for {0} turns." "その後、体のコアとスロット1つと最大体力{1}を失い、{0}ターン反動が残る。";
    BURSTS_LEFT "{0} left; one a floor." "残り{0}回。1つの階で1回。";

    SOURCES "Your own: {0}\nFrom gear: {1}" "自分の力 {0}\n装備とコア {1}";
    TURNS_LEFT "{0} turns left." "残り{0}ターン。";
    OWN_POWER "It is your own for good." "自分の力になっている。";
    FROM_CORE "A core lends it." "コアから借りている力。";
    CRAFT_NOTE "{0}% of tries yield something, and {1}% of those something better. Practice raises both." "{0}%で何かがとれ、そのうち{1}%は良い物。続けるほど上がる。";
    MINING_NOTE "Face a glinting wall." "光る壁に向かって掘る。";
    FISHING_NOTE "Face rippling water." "波立つ水面に向かって釣る。";
    ABSORBING "In {0} more dungeon turns it is your own power, and its slot is free." "あと{0}ターン探索すると自分の力になり、スロットが空く。";
    RANK "Rank {0}" "ランク{0}";
    MERIT "Merit: {0}" "功績 {0}";
    NEXT_RANK "Rank {0} at {1}." "{1}でランク{0}。";
    MERIT_NOTE "A quest earns 1, a lord 2, and a new lord 3. Surgery opens at rank C." "依頼で1、主を倒すと2、初めての主なら3。ランクCから手術を受けられる。";

    DELVE "Delve deeper" "深層の調査";
    HUNT_NOTE "{0}: defeat {1}." "{0}を{1}体倒す。";
    FETCH_NOTE "{0}: bring {1}." "{0}を{1}個持ってくる。";
    DELVE_NOTE "Go down {1} flights of stairs." "階段を{1}回進む。";
    REWARD "Reward: {0} gold and 1 merit." "報酬 {0}ゴールド\n功績 1";
    ACCEPT "Choose it to accept." "選ぶと引き受ける。";
    HAND_IN "Done! Hand it in at the guild." "達成！ギルドで報告しよう。";
    SO_FAR "So far: {0} of {1}." "現在 {0}/{1}";
    SURGERY "Add a body slot" "スロット手術";
    SURGERY_NOTE "From rank C, I can open a slot in your body. A core in it works at once, and after {0} turns is your own for good." "ランクCからは体にスロットを作れる。入れたコアはすぐ働き、{0}ターンで永久に自分の力になる。";
    BODY_SLOTS "Body slots: {0} of 3" "体のスロット {0}/3";
    DEPTHS "{0} floors\nLevel {1} to {2}" "全{0}階\nレベル{1}～{2}";
    RICH_IN "Rich in {0}." "{0}が多い。";
    RISK "A fall costs half your gold, and all that you are not wearing." "倒れると、お金の半分と装備していない物を失う。";

    FLOORS "Floor reached" "到達した階";
    KILLS "Foes defeated" "倒した敵";
    GOLD "Gold found" "見つけたお金";
    TURNS "Turns" "ターン";
    SECONDS "Seconds left" "残り秒数";
    SCORE "Score" "スコア";
    SCORE_NOTE "Foes, floors, gold and the lord all score." "敵・階・お金・主の撃破が得点になる。";
    LOSSES "Half your gold and your spare things are lost." "お金の半分と、装備していない物を失った。";
}
