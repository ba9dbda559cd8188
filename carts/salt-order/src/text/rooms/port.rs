//! What is said in the Port.

use kyotai::prelude::*;

use super::{Script, advice};
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Nampla, Salt, Sugar, Voice};

pub(crate) const BOOT: Script = Script {
    name: Phrase::new("Boot Sector", "ブートセクタ"),
    greeting: &[
        Salt.says(
            Glad,
            "Salt here! You're in, Gimmick. Jump the gaps and grab that gold data chip!",
            "こちらソルト！ギミック、聞こえる？\n隙間を跳んで、金のデータを取って！",
        ),
        Sugar.says(
            Calm,
            "Sugar here. The data lights the warp floor. I give hints, but only if you ask.",
            "シュガーよ。データでワープ床が光るわ。\n困ったら、ヒントを頼みなさい。",
        ),
    ],
    nudge: advice(
        "That plate is the gate's colour. What could stand on it for you?",
        "スイッチとゲートは同じ色ね。\n代わりに乗ってくれる物はない？",
    ),
    answer: &[advice(
        "Walk into the crate to push it. The gate is open while the plate is down.",
        "箱は歩いて押せるわ。スイッチに乗せて、\n同じ色のゲートを開けておくの。",
    )],
};

pub(crate) const FIRST_FLIGHT: Script = Script {
    name: Phrase::new("First Flight", "初めての空"),
    greeting: &[Salt.says(
        Glad,
        "Too far to jump! Stomp that owl, lift it, and its wings are yours.",
        "ジャンプじゃ無理！あのフクロウを\n踏んで持ち上げれば、飛べるよ！",
    )],
    nudge: advice(
        "An enemy that is shut down can be lifted. Where is the gap narrowest?",
        "止めた敵は持ち上げられるわ。\n谷が一番狭いのはどこ？",
    ),
    answer: &[advice(
        "A flight lasts as long as the TIME gauge, so take off from the very edge.",
        "飛べるのはTIMEゲージの間だけ。\n床の端から飛び立ちなさい。",
    )],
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
    nudge: advice("Not every way home costs battery.", "バッテリーを使わない帰り道もあるわ。"),
    answer: &[advice(
        "The purple warp floor brings you home for free. Fly two islands, ending on it.",
        "紫のワープ床なら、ただで帰れるわ。\nそこを2回目の着地にするの。",
    )],
};

pub(crate) const PAPERWEIGHT: Script = Script {
    name: Phrase::new("Paperweight", "重しが足りない"),
    greeting: &[
        Salt.says(
            Worried,
            "No crate for that plate? And that laser is too tall to fly over!",
            "スイッチに乗せる箱がないよ？\nレーザーは飛んでも越えられないし！",
        ),
        Sugar.says(
            Calm,
            "Throw an owl on it. Miss, and it just falls back to where it first stood.",
            "フクロウを投げて乗せるの。\n穴に落ちても、最初にいた場所へ戻るわ。",
        ),
    ],
    nudge: advice(
        "Count the jobs, and count the owls.",
        "仕事の数と、フクロウの数を\n比べてごらんなさい。",
    ),
    answer: &[advice(
        "You need both owls. You can't carry two, but a throw clears three cells.",
        "フクロウは2羽とも必要よ。\n2羽は持てないけど、投げれば3マス越えるわ。",
    )],
};

pub(crate) const BREAKTHROUGH: Script = Script {
    name: Phrase::new("Breakthrough", "正面突破"),
    greeting: &[Salt.says(
        Glad,
        "A rocket! Borrow its dash and smash those cracked blocks. Go, go, go!",
        "ロケットだ！ダッシュを借りて、\nひび割れブロックを壊しちゃえ！",
    )],
    nudge: advice(
        "A dash goes the way you face, and not only through blocks.",
        "ダッシュは向いた方へ進むわ。\n効くのはブロックだけかしら。",
    ),
    answer: &[advice(
        "Never stomp a thorn. A dash will deal with it, though.",
        "トゲは踏んじゃだめ。\nダッシュなら倒せるけどね。",
    )],
};

pub(crate) const KICK_OFF: Script = Script {
    name: Phrase::new("Kick Off", "キックオフ"),
    greeting: &[
        Voice.says(
            Calm,
            "Heh heh... An antique, in MY world? You can't even shift an iron crate.",
            "ククク…我が世界にガラクタが一つ。\n鉄の箱ひとつ動かせまい。",
        ),
        Salt.says(
            Worried,
            "That voice again! Gimmick, give that crate a good kick!",
            "またあの声！\nギミック、あんな箱、ダッシュで蹴っ飛ばせ！",
        ),
    ],
    nudge: advice(
        "Work backwards. What could stop the crate on the plate?",
        "逆から考えて。\nスイッチの上で箱を止める物は何？",
    ),
    answer: &[advice(
        "It slides until it hits something. East, south, west. Spare the cracked block.",
        "箱は何かに当たるまで滑るわ。\n右、下、左よ。ひび割れは壊さないで。",
    )],
};

pub(crate) const AIR_MAIL: Script = Script {
    name: Phrase::new("Air Mail", "お届け物"),
    greeting: &[Nampla.says(
        Calm,
        "Nampla here. You need a dash over there, but wings to get there. Hmm!",
        "ナンプラーじゃ。向こうでダッシュが要るが、\n渡るには羽が要る。ううむ！",
    )],
    nudge: advice(
        "Must the rocket travel with you?",
        "ロケットは、一緒に運ばないと\nいけないのかしら。",
    ),
    answer: &[advice(
        "Lasers only stop you. Post the rocket on the belt, and fly after it.",
        "レーザーが止めるのはあなただけ。\nロケットはベルトで送って、後を追うの。",
    )],
};
