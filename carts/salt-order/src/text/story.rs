//! The story, and what is said during the last fight.

use crate::comms::Line;
use crate::comms::Mood::{Calm, Glad, Worried};
use crate::comms::Speaker::{Gimmick, Nampla, Pepper, Salt, Sugar, Voice};

/// Shown once the first room is done, so that nothing stands between the title and play.
pub(crate) const PROLOGUE: &[Line] = &[
    Nampla.says(
        Worried,
        "Last night my research was stolen! Salt, you live in my computer. Please, get it back!",
        "昨夜、わしの研究データが盗まれた！\nパソコンに住むソルトよ、\n取り返しておくれ！",
    ),
    Salt.says(
        Glad,
        "So I tracked down the thief and beat her. Me! Nearly last at the AI academy!",
        "それで犯人を見つけて、やっつけたの。\nAIアカデミーでほとんどビリの、\nこの私が！",
    ),
    Sugar.says(
        Worried,
        "Yes, it was me, honours and all. I'm sorry. But by then, someone had taken it from me.",
        "ええ、首席の私が犯人よ。\nごめんなさい。でもデータは、\nもう別の誰かに取られていたの。",
    ),
    Voice.says(
        Glad,
        "Heh heh heh... It's safe in my cyber world, where no modern program can follow.",
        "ククク…データは我がサイバー世界の中。\n今どきのプログラムでは入れまい。",
    ),
    Salt.says(
        Glad,
        "So Sugar and I dug up a program so ancient that the firewall has never heard of him!",
        "だからシュガーと二人で見つけたの。\n古すぎて、ファイアウォールも\n知らないプログラムを！",
    ),
    Gimmick.says(Glad, "Beep boop! (Order received.)", "ピポパ！（オーダー、受付完了）"),
];

pub(crate) const SHIELD_BROKEN: &[Line] = &[Salt.says(
    Glad,
    "Shield down! That chest plate is iron. Stand right in front and pull it off!",
    "バリアが消えた！胸の板は鉄だよ。\n正面に立って、引っこ抜け！",
)];

pub(crate) const IRON_BROKEN: &[Line] = &[Sugar.says(
    Calm,
    "Cracked underneath! With his plate sunk in the moat, you can dash at him.",
    "下はひび割れてる！\nあの鉄で溝を埋めれば、ダッシュが届くわ。",
)];

pub(crate) const STONE_BROKEN: &[Line] = &[Salt.says(
    Glad,
    "He's dizzy! That red knob is his off switch. Fly up and stomp it!",
    "目を回してる！頭の赤いボタンが電源だよ。\n飛んでいって、踏んじゃえ！",
)];

pub(crate) const BEATEN: &[Line] = &[Pepper.says(
    Worried,
    "Ground down... by an antique... Ah... ah... ACHOO!",
    "このわしが…ガラクタに…\nハ、ハ、ハックション！",
)];

pub(crate) const CRYSTAL: &[Line] = &[Salt.says(
    Glad,
    "A salt crystal! That room kept even Sugar up all night!",
    "塩の結晶だ！\nシュガーも悩んだ部屋を解いちゃった！",
)];

pub(crate) const JAMMED: &[Line] = &[Salt.says(
    Worried,
    "That crate won't budge. If it's in the wrong place, Select resets the room!",
    "その箱、もう押せないよ。場所が\n違ったら、セレクトでやり直そう！",
)];

pub(crate) const ENDING: &[Line] = &[
    Nampla.says(
        Glad,
        "My life's work, every byte of it! The recipe for the perfect soup!",
        "わしの研究が、1バイト残らず戻った！\n究極のスープのレシピじゃ！",
    ),
    Sugar.says(Worried, "I turned to crime... for soup?", "私、スープのために悪いことを…？"),
    Pepper.says(
        Worried,
        "It has salt. It has sugar. It has fish sauce. I only wanted to be in it too...",
        "塩も、砂糖も、ナンプラーも入っている。\nわしも入れてほしかっただけなのだ…",
    ),
    Salt.says(
        Glad,
        "Why didn't you say so? Doctor, one more line: a pinch of pepper!",
        "なーんだ、そう言えばいいのに！\n博士、1行足して。「コショウ少々」！",
    ),
    Nampla.says(
        Glad,
        "Slurp... Why, THAT is what was missing! Well done, all of you. And you, Gimmick.",
        "ズズッ…おお、足りないのはこれじゃ！\nみんな、よくやった。\nギミック、ありがとう。",
    ),
    Gimmick.says(
        Glad,
        "Beep boop! (Order complete. Thank you for playing!)",
        "ピポパ！（オーダー完了。\n遊んでくれて、ありがとう！）",
    ),
];

/// Follows the ending, for one who found the crystal.
pub(crate) const EPILOGUE: &[Line] = &[
    Sugar.says(
        Glad,
        "There's writing in the crystal. It's a diploma: the academy's very first. \
         Gimmick, with honours.",
        "結晶の中に文字があるわ。\nアカデミー第1号の卒業証書…\n首席、ギミック。",
    ),
    Salt.says(
        Worried,
        "What?! So I'm STILL bottom of this class?",
        "ええーっ！？\nじゃあこの中でも、やっぱり私がビリ？",
    ),
];
