//! What is said in the Core, and the Salt Cellar.

use kyotai::prelude::*;

use super::{Script, advice};
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Gimmick, Pepper, Salt, Sugar, Voice};

pub(crate) const HEADWIND: Script = Script {
    name: Phrase::new("Headwind", "向かい風"),
    greeting: &[
        Voice.says(
            Worried,
            "You got into my Core? Then I'll blow you straight out again!",
            "我がコアまで来ただと？\nならば、吹き飛ばしてくれる！",
        ),
        Salt.says(
            Glad,
            "Not if he weighs a ton! Lift that weight, Gimmick, and stamp!",
            "重くなれば平気だよ！\nギミック、あの重りを持って、ドスン！",
        ),
    ],
    nudge: advice(
        "A slam does two things. Watch the TIME gauge.",
        "ドスンの効果は2つ。\nTIMEゲージをよく見て。",
    ),
    answer: &[advice(
        "Wind can't move you until TIME runs out. Slam again by the striped plate.",
        "TIMEが残っている間は風に負けないわ。\n縞模様のスイッチでもドスンよ。",
    )],
};

pub(crate) const THIN_ICE: Script = Script {
    name: Phrase::new("Thin Ice", "薄氷"),
    greeting: &[Sugar.says(
        Calm,
        "Those lasers stand on cracked floor. So does your way across. Aim well.",
        "レーザーはひび割れた床の上。\nあなたの通り道もね。落とす場所を選んで。",
    )],
    nudge: advice(
        "The gold corners show what a slam will break.",
        "金色の枠が、ドスンで壊れる範囲よ。",
    ),
    answer: &[advice(
        "Slam from the top corner. For the second, sink the crate and stand on it.",
        "1つ目は右上の角でドスン。\n2つ目は箱を穴に落として、その上で。",
    )],
};

pub(crate) const GONE_FISHING: Script = Script {
    name: Phrase::new("Gone Fishing", "一本釣り"),
    greeting: &[
        Salt.says(
            Worried,
            "Only the magnet gets over there, and only the owl gets out. No fair!",
            "向こうへは磁石、出口へはフクロウ。\n両方なんて持てないよ！",
        ),
        Gimmick.says(Calm, "Beep. (Enemies are iron too.)", "ピポ。（敵も、鉄でできている）"),
    ],
    nudge: advice(
        "Before you cross, think what you could reach from over there.",
        "渡る前に考えて。\n向こうから届くのはどこ？",
    ),
    answer: &[advice(
        "Leave the owl in a row of the far island. Cross, turn round, and reel it in.",
        "向こうの島と同じ列にフクロウを置くの。\n渡ったら、振り向いて引く。",
    )],
};

pub(crate) const TAILWIND: Script = Script {
    name: Phrase::new("Tailwind", "追い風"),
    greeting: &[
        Voice.says(
            Glad,
            "Nine cells of nothing! No wings reach that far. Go home!",
            "幅9マスの谷だ！\nどんな羽でも届くまい。帰るがいい！",
        ),
        Sugar.says(
            Calm,
            "That gold warp isn't on my map. It looks hard. You needn't take it.",
            "金のワープ床は地図にないわね。\n難しそう。行かなくてもいいのよ。",
        ),
    ],
    nudge: advice("Wind is only a wall when you face it.", "風が壁になるのは、逆らう時だけよ。"),
    answer: &[advice(
        "Slam the plate to let the wind out. Then swap to the owl, and ride it.",
        "スイッチをドスンして風を出す。\nフクロウに持ち替えて、風に乗るの。",
    )],
};

pub(crate) const MILL: Script = Script {
    name: Phrase::new("The Mill", "ペッパーミル"),
    greeting: &[
        Pepper.says(
            Glad,
            "I am Pepper! Always second on the table, but now the data is MINE!",
            "我が名はペッパー！食卓ではいつも2番手。\nだがデータは我がものだ！",
        ),
        Sugar.says(
            Calm,
            "His shield runs off those two sockets. Overload both at once!",
            "バリアは左右のコイルにつながってる。\n両方いっぺんに光らせて！",
        ),
    ],
    nudge: advice(
        "Four enemies, four guards. What is his outermost one made of?",
        "敵は4体、守りも4つ。\n一番外側の守りは何でできている？",
    ),
    answer: &[advice(
        "One skill for each guard: spark, magnet, dash. Then go over his head.",
        "守り1つにスキル1つ。スパーク、\n磁石、ダッシュ。最後は頭の上よ。",
    )],
};

pub(crate) const CELLAR: Script = Script {
    name: Phrase::new("Salt Cellar", "塩の蔵"),
    greeting: &[
        Sugar.says(
            Worried,
            "An archive as old as Gimmick. No charger, and not one cell to spare.",
            "ギミックと同じくらい古い書庫ね。\n充電器はなし。1目盛りも無駄にできない。",
        ),
        Salt.says(
            Calm,
            "The warp beside you goes on to the boss, whenever you've had enough.",
            "諦めたら、すぐそばのワープ床から\nボスの部屋へ行けるよ。",
        ),
    ],
    nudge: advice(
        "Top of my year, and it took me all night. Who else here knows the way home?",
        "首席の私でも一晩かかったわ。\n帰り道を知っているのは、誰かしら。",
    ),
    answer: &[advice(
        "The owl is a weight first, then wings. Drop it in the pit, and it goes on ahead.",
        "フクロウはまず重し、次に羽ね。\n穴に落とせば、向こう岸へ先に帰るわ。",
    )],
};
