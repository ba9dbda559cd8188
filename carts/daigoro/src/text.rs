//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::rules::Stage;

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Run right and find Eritan!\nOne touch is a miss. You have 30 continues.",
    "右へ走って、えりたんをさがそう!\n当たるとミス。でもコンティニューは30回!",
);
pub(crate) const CONTROLS: &[Control] = &[
    Control::new(&[Button::Left, Button::Right], "Run", "走る"),
    Control::new(&[Button::A], "Jump, and stomp", "ジャンプ・ふみつけ"),
    Control::new(&[Button::X], "Favourite: throw a star", "ふぁぼ: 星を投げる"),
    Control::new(&[Button::B], "Retweet: send shots back", "リツイート: 弾を返す"),
];
/// A second line for each of the controls.
pub(crate) const TIPS: [Phrase; 4] = [
    Phrase::new("Flags keep your place", "旗からやり直せる"),
    Phrase::new("Hold to go higher", "長押しで高く"),
    Phrase::new("Hold for a big one", "ためると大きな星に"),
    Phrase::new("They go back doubled", "2倍にして お返し"),
];

pub(crate) const COURSES: [Phrase; 2] =
    [Phrase::new("Adventure", "冒険に出る"), Phrase::new("Short walk", "ちょっとおさんぽ")];
pub(crate) const AFTER_A_GO: [Phrase; 2] =
    [Phrase::new("Play again", "もう一回"), Phrase::new("Title", "タイトルへ")];
pub(crate) const BEST: Phrase = Phrase::new("Best", "ハイスコア");
pub(crate) const CARD: Phrase = Phrase::new("HOW TO PLAY", "あそびかた");
pub(crate) const PAUSED: Phrase = Phrase::new("PAUSED", "ひとやすみ");
pub(crate) const GO: Phrase = Phrase::new("Let's go!", "しゅっぱつ!");
pub(crate) const SKIP: Phrase = Phrase::new("Skip", "スキップ");
pub(crate) const CLEAR: Phrase = Phrase::new("CLEAR!", "クリア!");
pub(crate) const THE_END: Phrase = Phrase::new("THE END", "おしまい");
pub(crate) const WON: Phrase = Phrase::new("GOOD BOY!", "よくできました!");
pub(crate) const LOST: Phrase = Phrase::new("GAME OVER", "ゲームオーバー");
pub(crate) const SCORE: Phrase = Phrase::new("Score", "スコア");
pub(crate) const RECORD: Phrase = Phrase::new("New best!", "新記録!");
/// In the order of [`Tally::points`](crate::rules::Tally::points).
pub(crate) const TALLY: [Phrase; 4] = [
    Phrase::new("Bones", "ほね"),
    Phrase::new("Hearts", "ハート"),
    Phrase::new("Time", "タイム"),
    Phrase::new("Continues", "コンティニュー"),
];

pub(crate) const DAIGORO: Phrase = Phrase::new("Daigoro", "大五郎");
pub(crate) const ERITAN: Phrase = Phrase::new("Eritan", "えりたん");
pub(crate) const NICE_DAY: Phrase = Phrase::new(
    "What a day for a walk!\nI must post a picture.",
    "いいお天気!\n写真をとって つぶやこうっと。",
);
pub(crate) const ALARM: Phrase = Phrase::new(
    "\"Over capacity\"?!\nWhat is that whale doing?",
    "えっ、「容量オーバー」!?\nなに、あのクジラ!",
);
pub(crate) const COMING: Phrase = Phrase::new(
    "Woof!\n(Hold on, Eritan. I'll find you!)",
    "わん!\n(まってて、えりたん。いま行くよ!)",
);
pub(crate) const THANKS: Phrase = Phrase::new(
    "You came all this way! Thank you.\nDaigoro, you're my favourite.",
    "こんな所まで来てくれたの? ありがとう。\n大五郎が いちばんのお気に入りだよ!",
);

/// The signs in the stages, by the number of the map's `Hint`.
pub(crate) const HINTS: [Control; 8] = [
    Control::new(&[Button::A], "Jump! Hold for height", "ジャンプ! 長押しで高く"),
    Control::new(&[], "Stomp on them!", "上から ふんづけろ!"),
    Control::new(&[Button::X], "Throw a star", "星を投げよう"),
    Control::new(&[Button::A], "Hold to bounce high", "押したまま ふむと高い"),
    Control::new(&[], "Boing!", "バネで ぴょーん!"),
    Control::new(&[], "Biscuits crumble!", "ビスケットは くずれる!"),
    Control::new(&[Button::B], "Retweet shots", "弾をリツイート"),
    Control::new(&[Button::X], "Hold, then let go", "ためて、はなす"),
];
/// What to do in each of the whale's phases.
pub(crate) const WHALE_HINTS: [Control; 3] = [
    Control::new(&[Button::X], "Favourite him!", "ふぁぼりまくれ!"),
    Control::new(&[Button::A], "Stomp on his head!", "頭を ふんづけろ!"),
    Control::new(&[Button::B], "Retweet it all!", "ぜんぶリツイートだ!"),
];

pub(crate) const fn stage_name(stage: Stage) -> Phrase {
    match stage {
        Stage::Meadow => Phrase::new("Timeline Meadow", "タイムライン草原"),
        Stage::Candy => Phrase::new("Sugar Cloud", "おかしのクラウド"),
        Stage::Castle => Phrase::new("Server Castle", "サーバー城"),
        Stage::Roof => Phrase::new("King Overcapacity", "容量オーバー大王"),
    }
}
