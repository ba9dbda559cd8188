//! What is said in the side orders.

use kyotai::prelude::*;

use super::{Script, advice};
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Gimmick, Nampla, Salt, Voice};

pub(crate) const DOORSTOP: Script = Script {
    name: Phrase::new("Doorstop", "開けっ放し"),
    greeting: &[Salt.says(
        Glad,
        "Side orders, coming up! Getting in looks easy. It's getting out again...",
        "追加オーダー、入りまーす！\n入るのは簡単そう。でも帰りは…？",
    )],
    nudge: advice(
        "Gates are polite. They never shut on anything.",
        "ゲートは礼儀正しいの。\n何かを挟んだまま閉じたりしないわ。",
    ),
    answer: &[advice(
        "Spark, and throw the bulb into the open gate. Then take the rocket in.",
        "スパークして、開いたゲートに電球を投げる。\nそれからロケットを持って入るの。",
    )],
};

pub(crate) const BACKSTOP: Script = Script {
    name: Phrase::new("Backstop", "車止め"),
    greeting: &[Nampla.says(
        Worried,
        "A plate in the middle of nowhere, and no wall to stop the crate. Hmm!",
        "スイッチは床の真ん中。\n箱を止める壁がないのう。ううむ！",
    )],
    nudge: advice(
        "A sliding crate stops for anything at all, even something asleep.",
        "滑る箱は、何に当たっても止まるわ。\n眠っている相手でもね。",
    ),
    answer: &[
        advice(
            "Lay the owl one column past the plate, and kick the crate east into it.",
            "スイッチの1列右にフクロウを置いて、\nそこへ向けて箱を蹴るの。",
        ),
        advice(
            "Now lay the owl just above the plate, and kick north. Then fly.",
            "次はスイッチのすぐ上に置いて、上へ蹴る。\n最後にフクロウで飛ぶのよ。",
        ),
    ],
};

pub(crate) const RETURN_TO_SENDER: Script = Script {
    name: Phrase::new("Return to Sender", "差出人に返送"),
    greeting: &[Salt.says(
        Worried,
        "The weight is over there, and its plate is over here. Who packed this?",
        "重りは向こう、スイッチはこっち。\n誰がこんな配達をしたの？",
    )],
    nudge: advice(
        "Where does an enemy go when it falls into a pit?",
        "穴に落ちた敵は、どこへ行くんだった？",
    ),
    answer: &[
        advice(
            "Fly over and drop the owl in the pit. Warp home with the weight, and slam.",
            "飛んで渡り、フクロウを穴へ。\n重りを持ってワープで戻り、ドスン。",
        ),
        advice(
            "Charge up, drop the weight in the pit, and fly after it.",
            "充電したら重りを穴に落として、\n飛んで追いかけるの。",
        ),
    ],
};

pub(crate) const PIER: Script = Script {
    name: Phrase::new("The Pier", "桟橋"),
    greeting: &[Gimmick.says(
        Calm,
        "Beep. (This bridge goes nowhere.)",
        "ピポ。（この橋は、どこにも続かない）",
    )],
    nudge: advice(
        "To line up with the post, you need floor where there is none yet.",
        "柱の正面に立つには、\nまだない床が必要ね。",
    ),
    answer: &[
        advice(
            "Spark, and leave the bulb in the row below the post's. Take the magnet.",
            "スパークしたら、電球は柱の1つ下の列へ。\nすぐ磁石に持ち替えて。",
        ),
        advice(
            "Pull the crate from the pier's end. From it, go to the post. Reel the bulb in.",
            "桟橋の先で箱を引き、その上から柱へ。\n最後に電球を引き寄せるの。",
        ),
    ],
};

pub(crate) const LONG_JUMP: Script = Script {
    name: Phrase::new("Long Jump", "走り幅跳び"),
    greeting: &[Voice.says(
        Glad,
        "Four cells, and not an owl in sight! I made this one myself.",
        "幅は4マス、フクロウはなし！\nこの部屋は、我が自信作だ。",
    )],
    nudge: advice(
        "That fan is blocked. Wings are not all that the wind can carry.",
        "送風機が塞がれているわ。\n風に乗れるのは、羽だけかしら。",
    ),
    answer: &[advice(
        "Kick the crate north, then east into the laser. Jump down the wind with the weight.",
        "箱を上、右と蹴ってレーザーを塞ぐ。\n重りを持って、追い風でジャンプよ。",
    )],
};

pub(crate) const HOMING_OWL: Script = Script {
    name: Phrase::new("Homing Owl", "伝書フクロウ"),
    greeting: &[Salt.says(
        Worried,
        "That owl is too lively to hold its plate down. And it's miles away!",
        "起きているフクロウじゃ、重しにならない。\nしかも、あんなに遠いよ！",
    )],
    nudge: advice(
        "No throw reaches that plate. But look where the owl first stood.",
        "投げてもスイッチには届かないわ。\nフクロウが最初にいた場所を見て。",
    ),
    answer: &[
        advice(
            "Reel the owl in and drop it in the pit: it lands on the plate. Take the data.",
            "フクロウを引き寄せて穴に落とせば、\nスイッチの上に戻るわ。データを取って。",
        ),
        advice(
            "Reel it in again, fly across, and drop it once more.",
            "もう一度引き寄せて、飛んで渡る。\nそこでまた落とすの。",
        ),
    ],
};

pub(crate) const BURNT_BRIDGE: Script = Script {
    name: Phrase::new("Burnt Bridge", "背水の陣"),
    greeting: &[Nampla.says(
        Calm,
        "Slam that plate, and the bridge goes with it. Measure twice, stamp once!",
        "あのスイッチを押せば、橋も落ちる。\n石橋は、叩く前に考えるのじゃ！",
    )],
    nudge: advice(
        "When cracked floor falls, a crate on it fills the hole.",
        "ひび割れた床が落ちても、\n上の箱は穴を埋めて残るわ。",
    ),
    answer: &[
        advice(
            "Pull the crate right across. Walk round it, and pull it back to the bridge's middle.",
            "箱を向こう岸まで引く。回り込んで、\n橋の真ん中まで引き戻すの。",
        ),
        advice(
            "Slam at the end of the passage, then cross in two jumps.",
            "通路の奥でドスン。\nあとはジャンプ2回で渡れるわ。",
        ),
    ],
};

pub(crate) const DOUBLE_SHIFT: Script = Script {
    name: Phrase::new("Double Shift", "一人二役"),
    greeting: &[Salt.says(
        Calm,
        "Two gates, one crate, no charger. That crate deserves overtime pay!",
        "ゲートは2つ、箱は1つ、充電器はなし。\n箱に残業代をあげなきゃ！",
    )],
    nudge: advice(
        "The magnet places a crate exactly. The rocket sends it where you can't stand.",
        "磁石は箱を狙った所に置ける。\nロケットは、立てない所へ送れるわ。",
    ),
    answer: &[
        advice(
            "Pull the crate east, then north onto the plate. Throw the imp into the open gate.",
            "箱を右、上と引いてスイッチへ。\n開いたゲートに磁石の敵を投げ込むの。",
        ),
        advice(
            "Kick the crate over the glitch, and spark it from the edge.",
            "箱をバグ床の先へ蹴って、\n床の端からスパークよ。",
        ),
    ],
};

pub(crate) const TWO_WAY_SWITCH: Script = Script {
    name: Phrase::new("Two-Way Switch", "諸刃の剣"),
    greeting: &[Voice.says(
        Glad,
        "A striped plate, and a weight right beside it. Go on. Stamp!",
        "縞模様のスイッチに、重りまで用意した。\nさあ、ドスンとやるがいい！",
    )],
    nudge: advice(
        "Red opens two gates, and you want one of them shut. A slam can't be undone.",
        "赤のゲートは2つ。片方は閉じておきたいわ。\nドスンは取り消せないのよ。",
    ),
    answer: &[
        advice(
            "Pull the crate onto the plate. Carry the weight through, then the magnet.",
            "箱を引いてスイッチに乗せる。\n重りと磁石を、順に中へ運ぶの。",
        ),
        advice(
            "Pull the crate in after you, and the laser is shut off. Jump with the weight.",
            "中から箱を引けば、レーザーが止まるわ。\n重りを持ってジャンプよ。",
        ),
    ],
};

pub(crate) const FULL_COURSE: Script = Script {
    name: Phrase::new("Full Course", "フルコース"),
    greeting: &[Nampla.says(
        Glad,
        "All five skills! As with any good dinner, the order is everything.",
        "5つのスキルが勢揃いじゃ！\nフルコースは、順番が命じゃぞ。",
    )],
    nudge: advice(
        "Start from the end: wings need wind, wind needs a spark, and the spark needs iron.",
        "最後から考えて。羽には風、\n風にはスパーク、スパークには鉄。",
    ),
    answer: &[
        advice(
            "Stand back and pull the crate ashore, then north to the glitch's row. Kick it.",
            "離れて箱を岸に引き上げ、バグ床の列へ。\nそこから右へ蹴るの。",
        ),
        advice(
            "Only then slam the laser down. Charge, put the owl near, spark, and ride the wind.",
            "その後でドスンとレーザーを落とす。\n充電し、フクロウを用意してスパークよ。",
        ),
    ],
};
