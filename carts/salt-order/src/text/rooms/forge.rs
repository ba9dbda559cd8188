//! What is said in the Forge.

use kyotai::prelude::*;

use super::{Script, advice};
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Nampla, Salt, Sugar, Voice};

pub(crate) const ATTRACTION: Script = Script {
    name: Phrase::new("Attraction", "引かれ合う"),
    greeting: &[Salt.says(
        Glad,
        "The Forge! Lift that magnet imp and face an iron post. Hold on tight!",
        "工場エリアだ！磁石の敵を持って、\n鉄の柱を向いてみて。いくよー！",
    )],
    nudge: advice("The magnet only works in straight lines.", "磁石が効くのは、真正面だけよ。"),
    answer: &[advice(
        "Line up with a post until it glows. A magnet reaches across the whole room.",
        "柱が光る列に立ちなさい。\n磁石は部屋の端まで届くわ。",
    )],
};

pub(crate) const STEPPING_STONES: Script = Script {
    name: Phrase::new("Stepping Stones", "飛び石"),
    greeting: &[Sugar.says(
        Calm,
        "No posts here. But what isn't bolted down will come to YOU.",
        "ここに柱はないわ。でも鉄の箱なら、\n向こうからこっちへ来るはずよ。",
    )],
    nudge: advice(
        "A crate stops just in front of you. What if there is no floor there?",
        "箱はあなたの目の前で止まるわ。\nそこに床がなかったら？",
    ),
    answer: &[advice(
        "Pull from the edge, and the crate fills the pit. Stand on it, and pull again.",
        "床の端で引けば、箱が穴を埋めるわ。\nその上に立って、もう一度。",
    )],
};

pub(crate) const ECLIPSE: Script = Script {
    name: Phrase::new("Eclipse", "日食"),
    greeting: &[
        Voice.says(
            Glad,
            "Two lasers. One crate. Do the sum, little antique!",
            "レーザーは2本、箱は1つ。\n計算できるかな、ガラクタくん！",
        ),
        Salt.says(Worried, "Two minus one is... uh-oh.", "2引く1は…ええっと…あれ？"),
    ],
    nudge: advice(
        "Once you are past a laser, it needn't stay shaded.",
        "通り過ぎたレーザーは、\nもう塞がなくていいのよ。",
    ),
    answer: &[advice(
        "Shade the first beam and cross. Then take the crate back and put it on the belt.",
        "箱で1本目を塞いで通る。\n次にその箱を引き出して、ベルトに乗せるの。",
    )],
};

pub(crate) const LIVE_WIRE: Script = Script {
    name: Phrase::new("Live Wire", "光の橋"),
    greeting: &[Salt.says(
        Glad,
        "That bulb has a spark! Zap a socket, then run while its bridge is lit!",
        "電球のスキルはスパーク！\nコイルの近くで使って、橋が光る間に走れ！",
    )],
    nudge: advice(
        "Each bridge has a socket of its own colour.",
        "橋にはそれぞれ、同じ色のコイルがあるわ。",
    ),
    answer: &[advice(
        "A spark reaches three cells. Keep the bulb: there is a second bridge.",
        "スパークは3マス先まで届くわ。\n橋は2つあるから、電球は手放さないで。",
    )],
};

pub(crate) const SHORT_CIRCUIT: Script = Script {
    name: Phrase::new("Short Circuit", "近道回路"),
    greeting: &[Sugar.says(
        Calm,
        "A gate wants ALL the switches of its colour on at once. Mind the order.",
        "ゲートは同じ色のスイッチが\n全部入らないと開かないわ。順番が大事よ。",
    )],
    nudge: advice(
        "The way there and the way back are not the same length.",
        "行きと帰りで、道の長さが違うわね。",
    ),
    answer: &[advice(
        "Light the far socket first, and let the warp floor do the running.",
        "遠いコイルが先。\n帰りはワープ床に走ってもらいなさい。",
    )],
};

pub(crate) const CONDUCTOR: Script = Script {
    name: Phrase::new("Conductor", "電気の通り道"),
    greeting: &[
        Nampla.says(
            Glad,
            "A spark leaps from iron to iron! I found that out with a fork.",
            "電気は鉄から鉄へ飛び移るのじゃ！\nわしはフォークで学んだぞ。",
        ),
        Sugar.says(
            Worried,
            "Please don't try that at home. And keep off the red glitch, Gimmick.",
            "良い子は真似しないでね。\nギミック、赤いバグ床には入れないわよ。",
        ),
    ],
    nudge: advice(
        "The chain of posts lacks one link. What else is iron?",
        "柱の列に、あと1つ足りないわ。\n他に鉄でできた物は？",
    ),
    answer: &[advice(
        "Kick the crate north, then east over the glitch. Spark it from the edge.",
        "箱を上、右と蹴ってバグ床の先へ。\n床の端からスパークよ。",
    )],
};
