//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::rules::{Stage, Villain};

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

pub(crate) const TITLE_ROWS: [Phrase; 4] = [
    Phrase::new("Adventure", "冒険に出る"),
    Phrase::new("Short walk", "ちょっとおさんぽ"),
    Phrase::new("Sea trip (hard)", "海の冒険(むずかしい)"),
    TRIAL,
];
pub(crate) const TRIAL: Phrase = Phrase::new("Time trial", "タイムアタック");
pub(crate) const TRIAL_PROMPTS: [Control; 2] =
    [Control::new(&[Button::A], "Race", "スタート"), Control::new(&[Button::B], "Back", "もどる")];
pub(crate) const LOCKED: Phrase =
    Phrase::new("Clear the stage before it", "前のステージをクリアしよう");
/// Round the number of the stage that opens another.
pub(crate) const OPENED_BY: [Phrase; 2] =
    [Phrase::new("Clear ", " "), Phrase::new(" first", "クリアで開く")];
pub(crate) const GHOST: Phrase = Phrase::new("Your best", "ベスト");
const RESUME: Phrase = Phrase::new("Go on", "つづける");
pub(crate) const PAUSE_ROWS: [Phrase; 2] = [RESUME, Phrase::new("Give up", "あきらめる")];
pub(crate) const TRIAL_PAUSE_ROWS: [Phrase; 3] =
    [RESUME, Phrase::new("Start over", "はじめから"), Phrase::new("Stages", "ステージをえらぶ")];
pub(crate) const AFTER_A_GO: [Phrase; 2] =
    [Phrase::new("Play again", "もう一回"), Phrase::new("Title", "タイトルへ")];
pub(crate) const BEST: Phrase = Phrase::new("Best", "ハイスコア");
pub(crate) const PAUSED: Phrase = Phrase::new("PAUSED", "ひとやすみ");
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
    Phrase::new("Balls", "ボール"),
    Phrase::new("Time", "タイム"),
    Phrase::new("Continues", "コンティニュー"),
];

pub(crate) const DAIGORO: Phrase = Phrase::new("Daigoro", "大五郎");
pub(crate) const ERITAN: Phrase = Phrase::new("Eritan", "えりたん");

/// What is said in a world's opening and ending.
pub(crate) struct Script {
    pub(crate) outing: Phrase,
    pub(crate) alarm: Phrase,
    pub(crate) vow: Phrase,
    pub(crate) thanks: Phrase,
}

pub(crate) const fn script(villain: Villain) -> Script {
    match villain {
        Villain::Whale => Script {
            outing: Phrase::new(
                "What a day for a walk!\nI must post a picture.",
                "いいお天気!\n写真をとって つぶやこうっと。",
            ),
            alarm: Phrase::new(
                "\"Over capacity\"?!\nWhat is that whale doing?",
                "えっ、「容量オーバー」!?\nなに、あのクジラ!",
            ),
            vow: Phrase::new(
                "Woof!\n(Hold on, Eritan. I'll find you!)",
                "わん!\n(まってて、えりたん。いま行くよ!)",
            ),
            thanks: Phrase::new(
                "You came all this way! Thank you.\nDaigoro, you're my favourite.",
                "こんな所まで来てくれたの? ありがとう。\n大五郎が いちばんのお気に入りだよ!",
            ),
        },
        Villain::Angler => Script {
            outing: Phrase::new(
                "The sea at last! Oh, a message.\n\"You have won! Tap here.\"",
                "海だー! あれ、メールだ。\n「当選しました! ここをタップ」",
            ),
            alarm: Phrase::new("Oh no.\nThat was phishing!", "しまった!\nフィッシングだ!"),
            vow: Phrase::new(
                "Woof!\n(Again? Good thing I can swim.)",
                "わん!\n(またなの? 犬かきなら まかせて!)",
            ),
            thanks: Phrase::new(
                "No more strange links, I promise.\nYou're the only prize I need!",
                "あやしいリンクは もう開かないよ。\n大五郎が いちばんの大当たり!",
            ),
        },
    }
}

const RETWEET_SHOTS: Control = Control::new(&[Button::B], "Retweet shots", "弾をリツイート");

/// A stage's signs, by the number of the map's `Hint`, or what to do in each of its boss's phases.
pub(crate) const fn hints(stage: Stage) -> &'static [Control] {
    const MEADOW: &[Control] = &[
        Control::new(&[Button::Left, Button::Right], "Run!", "走れ!"),
        Control::new(&[Button::A], "Jump! Hold for height", "ジャンプ! 長押しで高く"),
        Control::new(&[], "Stomp on them!", "上から ふんづけろ!"),
        Control::new(&[Button::X], "Throw a star", "星を投げよう"),
        RETWEET_SHOTS,
        Control::new(&[Button::A], "Hold to bounce high", "押したまま ふむと高い"),
    ];
    const CANDY: &[Control] = &[
        Control::new(&[], "Boing!", "バネで ぴょーん!"),
        Control::new(&[], "Biscuits crumble!", "ビスケットは くずれる!"),
    ];
    const CASTLE: &[Control] =
        &[RETWEET_SHOTS, Control::new(&[Button::X], "Hold, then let go", "ためて、はなす")];
    const ROOF: &[Control] = &[
        Control::new(&[Button::X], "Favourite him!", "ふぁぼりまくれ!"),
        Control::new(&[Button::A], "Stomp on his head!", "頭を ふんづけろ!"),
        Control::new(&[Button::B], "Retweet it all!", "ぜんぶリツイートだ!"),
    ];
    const COAST: &[Control] = &[
        Control::new(&[Button::B], "Retweet hoops", "輪をリツイート"),
        Control::new(&[Button::B], "Again and again!", "つづけて何度でも!"),
        Control::new(&[Button::A], "Jump", "ジャンプ"),
    ];
    const VOLCANO: &[Control] = &[
        Control::new(&[Button::X], "A star swaps the pads", "星で足場が入れかわる"),
        Control::new(&[], "It's spreading! Run!", "炎上だ! にげろ!"),
    ];
    const DEEP: &[Control] = &[
        Control::new(&[Button::A], "Tap to swim", "押すたびに泳ぐ"),
        Control::new(&[], "Bubbles push you up", "あわに 押し上げられる"),
    ];
    const LAIR: &[Control] = &[
        Control::new(&[Button::X], "Stars in her open mouth!", "開いた口に 星を!"),
        Control::new(&[Button::X], "Dodge! Hold for a big star", "よけて、ためて、大きな星!"),
        Control::new(&[Button::B], "Retweet the spam!", "スパムをリツイートだ!"),
    ];
    [MEADOW, CANDY, CASTLE, ROOF, COAST, VOLCANO, DEEP, LAIR][stage as usize]
}

pub(crate) const fn stage_name(stage: Stage) -> Phrase {
    match stage {
        Stage::Meadow => Phrase::new("Timeline Meadow", "タイムライン草原"),
        Stage::Candy => Phrase::new("Sugar Cloud", "おかしのクラウド"),
        Stage::Castle => Phrase::new("Server Castle", "サーバー城"),
        Stage::Roof => Phrase::new("King Overcapacity", "容量オーバー大王"),
        Stage::Coast => Phrase::new("Streaming Coast", "ストリーム海岸"),
        Stage::Volcano => Phrase::new("Mount Flame War", "炎上マウンテン"),
        Stage::Deep => Phrase::new("The Deep Web", "深海ウェブ"),
        Stage::Lair => Phrase::new("Madam Phishing", "フィッシング夫人"),
    }
}
