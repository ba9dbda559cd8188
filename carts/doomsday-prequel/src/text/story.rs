//! The tale, and the people who serve the hero.

use crate::words::Text;

pub(crate) const OPENING: [Text; 3] = [
    t!(
        "The ancient dungeons have always changed at every entry. Nobody thought it strange that the world should be a little unsteady.",
        "古代のダンジョンは、入るたびに姿を変える。世界が少し不安定なことを、だれも不思議に思わなかった。"
    ),
    t!(
        "Then a ring appeared in the sky. People began to vanish, and phantom dungeons rose in their place, full of strange cores.",
        "やがて空に輪が現れた。人々が消え始め、代わりに不思議なコアを抱いた幻のダンジョンが生まれた。"
    ),
    t!(
        "The guild of Lastlight needs divers. Take the north gate, and find out what the three ancient lords know.",
        "灯の町のギルドは探索者を求めている。北の門を抜け、三体の古き主に会いに行こう。"
    ),
];

pub(crate) const ENDING: [Text; 3] = [
    t!(
        "The Assessor's report went home with one line changed. \"Resistance: considerable. Invasion postponed.\"",
        "査定官の報告書は、一行だけ書き直されて本国へ届いた。「抵抗、大。侵攻は延期とする」"
    ),
    t!(
        "The ring closed. That morning the vanished came walking out of the mist, and Pim ran to meet her brother.",
        "空の輪は閉じた。その朝、消えた人々が霧の中から帰ってきた。ピムは兄のもとへ走った。"
    ),
    t!(
        "Postponed, not cancelled. But doomsday is another story. This was only the day before.",
        "中止ではなく、延期。けれど終末はまた別の物語。これは、その前日のお話。"
    ),
];

phrases! {
    TOWN "Lastlight" "灯の町";
    SHOP "Shop" "道具屋";
    GUILD "Guild" "ギルド";
    SAGE "Sage" "賢者";
    CLINIC "Clinic" "診療所";
    GATE "North Gate" "北の門";
}
