//! What is said in each room. A line must fit two rows of the comms box.

use kyotai::prelude::*;

use crate::comms::Line;
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Gimmick, Nampla, Pepper, Salt, Sugar, Voice};

pub(crate) struct Script {
    pub(crate) name: Phrase,
    /// Said as Gimmick comes in.
    pub(crate) greeting: &'static [Line],
    /// Said by a terminal, and after a reset.
    pub(crate) hint: Line,
}

pub(crate) const BOOT: Script = Script {
    name: Phrase::new("Boot Sector", "ブートセクタ"),
    greeting: &[
        Salt.says(
            Glad,
            "Salt here! You're in, Gimmick. Jump the gaps and grab that gold data chip!",
            "こちらソルト！ギミック、聞こえる？\nすき間をとんで、金のデータを取って！",
        ),
        Sugar.says(
            Calm,
            "It lights the warp floor. If you get stuck, bump a terminal and I'll advise.",
            "それでワープ床が光るわ。\nこまったら「？」の機械をおしてみて。",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "Walk into the crate to push it. The gate is open while the plate is down.",
        "箱は歩いておせるわ。スイッチに乗せて、\n同じ色のゲートを開けておくの。",
    ),
};

pub(crate) const FIRST_FLIGHT: Script = Script {
    name: Phrase::new("First Flight", "はじめての空"),
    greeting: &[Salt.says(
        Glad,
        "Too far to jump! Stomp that owl, lift it, and its wings are yours.",
        "ジャンプじゃ無理！あのフクロウを\nふんで持ち上げれば、飛べるよ！",
    )],
    hint: Sugar.says(
        Calm,
        "A flight lasts as long as the TIME gauge, so take off from the very edge.",
        "飛べるのはTIMEゲージの間だけ。\n床のはしから飛び立ちなさい。",
    ),
};

pub(crate) const LOW_BATTERY: Script = Script {
    name: Phrase::new("Low Battery", "バッテリー切れ"),
    greeting: &[
        Sugar.says(
            Calm,
            "One charge is two flights. Plan every trip, the way back included.",
            "フル充電で飛べるのは2回。\n帰り道まで考えて動くことね。",
        ),
        Salt.says(
            Worried,
            "Counting... I came nearly last in that.",
            "計算かぁ…。\nアカデミーではビリから2番目だったなぁ。",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "The purple warp floor brings you home for free. Fly two islands, ending on it.",
        "むらさきのワープ床なら、ただで帰れるわ。\nそこを2回目の着地にするの。",
    ),
};

pub(crate) const PAPERWEIGHT: Script = Script {
    name: Phrase::new("Paperweight", "おもしが足りない"),
    greeting: &[
        Salt.says(
            Worried,
            "No crate for that plate? And that laser is too tall to fly over!",
            "スイッチに乗せる箱がないよ？\nレーザーは飛んでもこえられないし！",
        ),
        Sugar.says(
            Calm,
            "Throw an owl on it. Miss, and it just falls back to where it first stood.",
            "フクロウをなげて乗せるの。\nあなに落ちても、最初にいた場所へもどるわ。",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "You need both owls. You can't carry two, but a throw clears three cells.",
        "フクロウは2羽とも必要よ。\n2羽は持てないけど、なげれば3マスこえるわ。",
    ),
};

pub(crate) const BREAKTHROUGH: Script = Script {
    name: Phrase::new("Breakthrough", "正面とっぱ"),
    greeting: &[Salt.says(
        Glad,
        "A rocket! Borrow its dash and smash those cracked blocks. Go, go, go!",
        "ロケットだ！ダッシュを借りて、\nひび割れブロックをこわしちゃえ！",
    )],
    hint: Sugar.says(
        Calm,
        "Never stomp a thorn. A dash will deal with it, though.",
        "トゲはふんじゃだめ。\nダッシュならたおせるけどね。",
    ),
};

pub(crate) const KICK_OFF: Script = Script {
    name: Phrase::new("Kick Off", "キックオフ"),
    greeting: &[
        Voice.says(
            Calm,
            "Heh heh... An antique, in MY world? You can't even shift an iron crate.",
            "ククク…わが世界にガラクタが一つ。\n鉄の箱ひとつ動かせまい。",
        ),
        Salt.says(
            Worried,
            "That voice again! Gimmick, give that crate a good kick!",
            "またあの声！\nギミック、あんな箱、ダッシュでけっとばせ！",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "It slides until it hits something. East, south, west. Spare the cracked block.",
        "箱は何かに当たるまですべるわ。\n右、下、左よ。ひび割れはこわさないで。",
    ),
};

pub(crate) const AIR_MAIL: Script = Script {
    name: Phrase::new("Air Mail", "お届けもの"),
    greeting: &[Nampla.says(
        Calm,
        "Nampla here. You need a dash over there, but wings to get there. Hmm!",
        "ナンプラーじゃ。向こうでダッシュが要るが、\nわたるには羽が要る。ううむ！",
    )],
    hint: Sugar.says(
        Calm,
        "Lasers only stop you. Post the rocket on the belt, and fly after it.",
        "レーザーが止めるのはあなただけ。\nロケットはベルトで送って、後を追うの。",
    ),
};

pub(crate) const ATTRACTION: Script = Script {
    name: Phrase::new("Attraction", "ひかれあう"),
    greeting: &[Salt.says(
        Glad,
        "The Forge! Lift that magnet imp and face an iron post. Hold on tight!",
        "工場エリアだ！じしゃくの敵を持って、\n鉄の柱を向いてみて。いくよー！",
    )],
    hint: Sugar.says(
        Calm,
        "Line up with a post until it glows. A magnet reaches across the whole room.",
        "柱が光る列に立ちなさい。\nじしゃくは部屋のはしまで届くわ。",
    ),
};

pub(crate) const STEPPING_STONES: Script = Script {
    name: Phrase::new("Stepping Stones", "とび石"),
    greeting: &[Sugar.says(
        Calm,
        "No posts here. But what isn't bolted down will come to YOU.",
        "ここに柱はないわ。でも鉄の箱なら、\n向こうからこっちへ来るはずよ。",
    )],
    hint: Sugar.says(
        Calm,
        "Pull from the edge, and the crate fills the pit. Stand on it, and pull again.",
        "床のはしで引けば、箱があなをうめるわ。\nその上に立って、もう一度。",
    ),
};

pub(crate) const ECLIPSE: Script = Script {
    name: Phrase::new("Eclipse", "日食"),
    greeting: &[
        Voice.says(
            Glad,
            "Two lasers. One crate. Do the sum, little antique!",
            "レーザーは2本、箱は1つ。\n計算できるかな、ガラクタくん！",
        ),
        Salt.says(Worried, "Two minus one is... uh-oh.", "2ひく1は…ええっと…あれ？"),
    ],
    hint: Sugar.says(
        Calm,
        "Shade the first beam and cross. Then take the crate back and put it on the belt.",
        "箱で1本目をふさいで通る。\n次にその箱を引き出して、ベルトに乗せるの。",
    ),
};

pub(crate) const LIVE_WIRE: Script = Script {
    name: Phrase::new("Live Wire", "光の橋"),
    greeting: &[Salt.says(
        Glad,
        "That bulb has a spark! Zap a socket, then run while its bridge is lit!",
        "電球のスキルはスパーク！\nコイルの近くで使って、橋が光る間に走れ！",
    )],
    hint: Sugar.says(
        Calm,
        "A spark reaches three cells. Keep the bulb: there is a second bridge.",
        "スパークは3マス先まで届くわ。\n橋は2つあるから、電球は手放さないで。",
    ),
};

pub(crate) const SHORT_CIRCUIT: Script = Script {
    name: Phrase::new("Short Circuit", "近道回路"),
    greeting: &[Sugar.says(
        Calm,
        "A gate wants ALL the switches of its colour on at once. Mind the order.",
        "ゲートは同じ色のスイッチが\n全部入らないと開かないわ。順番が大事よ。",
    )],
    hint: Sugar.says(
        Calm,
        "Light the far socket first, and let the warp floor do the running.",
        "遠いコイルが先。\n帰りはワープ床に走ってもらいなさい。",
    ),
};

pub(crate) const CONDUCTOR: Script = Script {
    name: Phrase::new("Conductor", "電気の通り道"),
    greeting: &[
        Nampla.says(
            Glad,
            "A spark leaps from iron to iron! I found that out with a fork.",
            "電気は鉄から鉄へ飛びうつるのじゃ！\nわしはフォークで学んだぞ。",
        ),
        Sugar.says(
            Worried,
            "Please don't try that at home. And keep off the red glitch, Gimmick.",
            "よい子はまねしないでね。\nギミック、赤いバグ床には入れないわよ。",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "Kick the crate north, then east over the glitch. Spark it from the edge.",
        "箱を上、右とけってバグ床の先へ。\n床のはしからスパークよ。",
    ),
};

pub(crate) const HEADWIND: Script = Script {
    name: Phrase::new("Headwind", "向かい風"),
    greeting: &[
        Voice.says(
            Worried,
            "You got into my Core? Then I'll blow you straight out again!",
            "わがコアまで来ただと？\nならば、ふき飛ばしてくれる！",
        ),
        Salt.says(
            Glad,
            "Not if he weighs a ton! Lift that weight, Gimmick, and stamp!",
            "重くなれば平気だよ！\nギミック、あのおもりを持って、ドスン！",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "Wind can't move you until TIME runs out. Slam again by the striped plate.",
        "TIMEが残っている間は風に負けないわ。\nしま模様のスイッチでもドスンよ。",
    ),
};

pub(crate) const THIN_ICE: Script = Script {
    name: Phrase::new("Thin Ice", "うす氷"),
    greeting: &[Sugar.says(
        Calm,
        "Those lasers stand on cracked floor. So does your way across. Aim well.",
        "レーザーはひび割れた床の上。\nあなたの通り道もね。落とす場所を選んで。",
    )],
    hint: Sugar.says(
        Calm,
        "Slam from the top corner. For the second, sink the crate and stand on it.",
        "1つ目は右上の角でドスン。\n2つ目は箱をあなに落として、その上で。",
    ),
};

pub(crate) const GONE_FISHING: Script = Script {
    name: Phrase::new("Gone Fishing", "一本づり"),
    greeting: &[
        Salt.says(
            Worried,
            "Only the magnet gets over there, and only the owl gets out. No fair!",
            "向こうへはじしゃく、出口へはフクロウ。\n両方なんて持てないよ！",
        ),
        Gimmick.says(Calm, "Beep. (Enemies are iron too.)", "ピポ。（敵も、鉄でできている）"),
    ],
    hint: Sugar.says(
        Calm,
        "Leave the owl in a row of the far island. Cross, turn round, and reel it in.",
        "向こうの島と同じ列にフクロウを置くの。\nわたったら、ふり向いて引く。",
    ),
};

pub(crate) const TAILWIND: Script = Script {
    name: Phrase::new("Tailwind", "追い風"),
    greeting: &[
        Voice.says(
            Glad,
            "Nine cells of nothing! No wings reach that far. Go home!",
            "はば9マスの谷だ！\nどんな羽でも届くまい。帰るがいい！",
        ),
        Sugar.says(
            Calm,
            "That gold warp isn't on my map. It looks hard. You needn't take it.",
            "金のワープ床は地図にないわね。\n難しそう。行かなくてもいいのよ。",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "Slam the plate to let the wind out. Then swap to the owl, and ride it.",
        "スイッチをドスンして風を出す。\nフクロウに持ちかえて、風に乗るの。",
    ),
};

pub(crate) const MILL: Script = Script {
    name: Phrase::new("The Mill", "ペッパーミル"),
    greeting: &[
        Pepper.says(
            Glad,
            "I am Pepper! Always second on the table, but now the data is MINE!",
            "わが名はペッパー！食たくではいつも2番手。\nだがデータはわがものだ！",
        ),
        Sugar.says(
            Calm,
            "His shield runs off those two sockets. Overload both at once!",
            "バリアは左右のコイルにつながってる。\n両方いっぺんに光らせて！",
        ),
    ],
    hint: Sugar.says(
        Calm,
        "One skill for each guard: spark, magnet, dash. Then go over his head.",
        "守り1つにスキル1つ。スパーク、\nじしゃく、ダッシュ。最後は頭の上よ。",
    ),
};

pub(crate) const CELLAR: Script = Script {
    name: Phrase::new("Salt Cellar", "しおのくら"),
    greeting: &[
        Sugar.says(
            Worried,
            "An archive as old as Gimmick. No charger, and not one cell to spare.",
            "ギミックと同じくらい古い書庫ね。\n充電器はなし。1目盛りもむだにできない。",
        ),
        Salt.says(
            Calm,
            "The warp beside you goes on to the boss, whenever you've had enough.",
            "あきらめたら、すぐそばのワープ床から\nボスの部屋へ行けるよ。",
        ),
    ],
    hint: Sugar.says(
        Worried,
        "Top of my year, and I can't see it. Who else here knows the way home?",
        "首席の私にも解けない…。\n帰り道を知っているのは、だれかしら。",
    ),
};
