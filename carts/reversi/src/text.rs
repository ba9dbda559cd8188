//! Everything that is written, in English and Japanese.

use kyotai::prelude::*;

use crate::computer::Level;
use crate::rules::{End, Side};
use crate::table::Remark;

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Trap the other colour between your discs to flip it. Red dots show where you can play. \
     Whoever has more discs at the end wins.",
    "自分の石で相手の石をはさんでひっくり返そう。石を置けるのは、赤い点がついているマスです。\
     最後に石の多いほうが勝ちです。",
);

pub(crate) const PLACE: Control = Control::new(&[Button::A], "Place", "置く");
pub(crate) const HOP: Control = Control::new(&[Button::L, Button::R], "Next dot", "次の点");
pub(crate) const UNDO: Control = Control::new(&[Button::B], "Undo", "待った");
pub(crate) const MENU: Control = Control::new(&[Button::Start], "Menu", "メニュー");
pub(crate) const CONTROLS: &[Control] =
    &[Control::new(Control::DPAD, "Move", "カーソル"), PLACE, HOP, UNDO, MENU];

pub(crate) const HINT: Control = Control::new(&[Button::Y], "Hint", "ヒント");
pub(crate) const CHOOSE: Control = Control::new(Control::DPAD, "Choose", "選ぶ");
pub(crate) const SOLVE: Control = Control::new(&[Button::A], "Solve", "解く");
pub(crate) const BACK: Control = Control::new(&[Button::B], "Back", "もどる");
pub(crate) const NEXT_PUZZLE: Control = Control::new(&[Button::A], "Next", "次の問題");
pub(crate) const RETRY: Control = Control::new(&[Button::A], "Try again", "もう一度");
pub(crate) const BETTER: Control = Control::new(&[Button::Y], "Try again", "もう一度");
pub(crate) const WHY: Control = Control::new(&[Button::X], "Review", "ふり返る");
pub(crate) const SHELF: Control = Control::new(&[Button::B], "Puzzles", "問題集");
pub(crate) const STEP: Control = Control::new(&[Button::Left, Button::Right], "Step", "一手");
pub(crate) const WORST: Control = Control::new(&[Button::Y], "Key move", "勝負の手");
pub(crate) const REPLAY: Control = Control::new(&[Button::A], "Play it again", "打ち直す");

/// One for each of the first turns.
pub(crate) const LESSONS: [Phrase; 3] = [
    Phrase::new("Place a disc on a red dot", "赤い点に石を置こう"),
    Phrase::new("Trap a line to flip it", "はさんだ石はひっくり返る"),
    Phrase::new("Most discs at the end wins", "最後に石の多いほうが勝ち"),
];
pub(crate) const AIM_FOR_CORNERS: Phrase =
    Phrase::new("Aim for the four corners", "四つの角をねらおう");
pub(crate) const TAKE_THE_CORNER: Phrase =
    Phrase::new("A corner never flips!", "角の石は返されない！");
pub(crate) const MIND_THE_CORNER: Phrase =
    Phrase::new("That may give the corner away", "角を取られるかも");

pub(crate) const FEW_REPLIES: Phrase =
    Phrase::new("Leave your rival few moves", "相手の打てる場所をへらそう");
pub(crate) const REPLIES: Phrase = Phrase::new("Moves it leaves your rival:", "相手の打てる場所：");

pub(crate) const PUZZLES: Phrase = Phrase::new("Puzzles", "詰め問題");
pub(crate) const GOLD_RULE: Phrase =
    Phrase::new("Gold: the best lead, with no help", "ヒントなしで最善なら金メダル");
pub(crate) const EMPTY_SQUARES: Phrase = Phrase::new("Empty:", "空きマス");
pub(crate) const BEST_LEAD: Phrase = Phrase::new("Win by", "最善で");
pub(crate) const PLAY_AND_WIN: Phrase =
    Phrase::new("Black to play and win", "黒番です。勝ち切ろう");
pub(crate) const TRY_THE_STAR: Phrase =
    Phrase::new("The star is the best move", "星のマスが最善です");
pub(crate) const PERFECT: Phrase = Phrase::new("Solved perfectly!", "完ぺきです！");
pub(crate) const COULD_BE_MORE: Phrase =
    Phrase::new("Solved! More was there", "正解！もっと取れます");
pub(crate) const WITH_HELP: Phrase = Phrase::new("Solved, with help", "正解！次は自力で");
pub(crate) const NOT_SOLVED: Phrase = Phrase::new("Not this time", "残念、負けです");
pub(crate) const ONLY_A_DRAW: Phrase = Phrase::new("A draw is not enough", "残念、引き分けです");
pub(crate) const MEDALS: [Phrase; 3] =
    [Phrase::new("Bronze", "銅"), Phrase::new("Silver", "銀"), Phrase::new("Gold", "金")];

pub(crate) const REVIEW: Phrase = Phrase::new("Review", "ふり返る");
pub(crate) const LOOKING: Phrase = Phrase::new("Looking back...", "調べています...");
pub(crate) const LOST_HERE: Phrase = Phrase::new("This lost the game", "これが敗着です");
pub(crate) const DRAWN_HERE: Phrase = Phrase::new("This let the win slip", "これで勝ちを逃した");
pub(crate) const LEAD: Phrase = Phrase::new("Lead", "優勢");
pub(crate) const TURNED_HERE: Phrase = Phrase::new("The game turned here", "ここで流れが変わった");
pub(crate) const WEAKEST: Phrase = Phrase::new("Your closest call", "いちばん危ない手");
pub(crate) const A_SLIP: Phrase = Phrase::new("The star was better", "星のほうがよかった");
pub(crate) const BEST_MOVE: Phrase = Phrase::new("The best move", "最善の手");
pub(crate) const FAIR_MOVE: Phrase = Phrase::new("A fair move", "悪くない手");

pub(crate) const STARS: [&str; 4] = ["★☆☆☆", "★★☆☆", "★★★☆", "★★★★"];
pub(crate) const OUT_OF_TIME: Phrase = Phrase::new("Out of time", "時間切れ");
pub(crate) const START: Phrase = Phrase::new("Start", "スタート");
pub(crate) const WHO: Phrase = Phrase::new("Opponent", "相手");
pub(crate) const BEST: Phrase = Phrase::new("Best", "ベスト");
pub(crate) const SCORE: Phrase = Phrase::new("Score", "スコア");
pub(crate) const RECORD: Phrase = Phrase::new("New record!", "新記録！");

pub(crate) const TWO_PLAYERS: Phrase = Phrase::new("Two players", "ふたりであそぶ");
pub(crate) const ABOUT_TWO: Phrase = Phrase::new("Take on a friend.", "友だちと勝負しよう。");
pub(crate) const PADS: [Phrase; 2] =
    [Phrase::new("Share one pad", "パッド1つで交代"), Phrase::new("A pad each", "パッド2つ")];
pub(crate) const YOUR_SIDE: [Phrase; 2] = [
    Phrase::new("You: Black, first", "あなた：黒（先手）"),
    Phrase::new("You: White, second", "あなた：白（後手）"),
];

pub(crate) const YOU: Phrase = Phrase::new("You", "あなた");
pub(crate) const YOUR_MOVE: Phrase = Phrase::new("Your move", "あなたの番です");
pub(crate) const THINKING: Phrase = Phrase::new("Thinking...", "考え中...");
pub(crate) const NO_MOVE: Phrase = Phrase::new("Nowhere to play", "置ける場所がありません");
pub(crate) const PASS: Phrase = Phrase::new("Pass", "パス");
pub(crate) const GAME_OVER: Phrase = Phrase::new("Game over", "ゲーム終了");
pub(crate) const COUNTING: Phrase = Phrase::new("Counting the discs", "石を数えます");
pub(crate) const YOU_WIN: Phrase = Phrase::new("You win!", "あなたの勝ち！");
pub(crate) const DRAW: Phrase = Phrase::new("A draw", "引き分け");
pub(crate) const WELL_PLAYED: Phrase = Phrase::new("Well played!", "いい勝負でした！");
/// It follows the winner's name.
pub(crate) const WINS: Phrase = Phrase::new(" wins", "の勝ち");

pub(crate) const PAUSED: Phrase = Phrase::new("Paused", "ひと休み");
pub(crate) const RESUME: Phrase = Phrase::new("Resume", "つづける");
pub(crate) const RESTART: Phrase = Phrase::new("Start again", "はじめから");
pub(crate) const NEXT_RIVAL: Phrase = Phrase::new("Next rival", "次の相手へ");
pub(crate) const AGAIN: Phrase = Phrase::new("Play again", "もう一度");
pub(crate) const TO_TITLE: Phrase = Phrase::new("Title", "タイトルへ");

pub(crate) const fn colour(side: Side) -> Phrase {
    [Phrase::new("Black", "黒"), Phrase::new("White", "白")][side as usize]
}

pub(crate) const fn to_move(side: Side) -> Phrase {
    match side {
        Side::Black => Phrase::new("Black to move", "黒の番です"),
        Side::White => Phrase::new("White to move", "白の番です"),
    }
}

pub(crate) const fn end(end: End) -> Phrase {
    match end {
        End::FullBoard => Phrase::new("The board is full", "全部うまりました"),
        End::Wipeout => Phrase::new("One colour is gone", "一色になりました"),
        End::BothPassed => Phrase::new("Both sides must pass", "どちらも置けません"),
    }
}

pub(crate) struct Rival {
    pub(crate) name: Phrase,
    pub(crate) about: Phrase,
    /// In the order of [`Remark`].
    remarks: [Phrase; 5],
}

impl Rival {
    pub(crate) const fn says(&self, remark: Remark) -> Phrase {
        self.remarks[remark as usize]
    }
}

pub(crate) const fn rival(level: Level) -> &'static Rival {
    &RIVALS[level as usize]
}

static RIVALS: [Rival; 4] = [
    Rival {
        name: Phrase::new("Kero", "ケロ"),
        about: Phrase::new("Grabs every disc in reach.", "とにかくたくさん取りたがる。"),
        remarks: [
            Phrase::new("I only learnt yesterday!", "きのう覚えたばかりケロ！"),
            Phrase::new("Ribbit! Look at that!", "見て見て！やったケロ！"),
            Phrase::new("Hey, I wanted that!", "あっ、ほしかったケロ！"),
            Phrase::new("I won? I won!", "勝った？勝ったケロ！"),
            Phrase::new("Back to the pond...", "池に帰るケロ..."),
        ],
    },
    Rival {
        name: Phrase::new("Ponta", "ポンタ"),
        about: Phrase::new("Loves corners, and never plans.", "角が大好き。先のことは考えない。"),
        remarks: [
            Phrase::new("One game, then a nap.", "昼ねの前に一勝負だポン。"),
            Phrase::new("Don't mind if I do!", "いただきだポン！"),
            Phrase::new("That woke me up!", "目がさめたポン！"),
            Phrase::new("Loser buys the dumplings.", "おだんご、ごちそうさま！"),
            Phrase::new("I was half asleep...", "ねぼけてたポン..."),
        ],
    },
    Rival {
        name: Phrase::new("Okon", "おコン"),
        about: Phrase::new("Looks three moves ahead.", "三手先まで読んでくる。"),
        remarks: [
            Phrase::new("Do watch your step.", "足もとにお気をつけて。"),
            Phrase::new("Just as I planned.", "ふふ、読みどおり。"),
            Phrase::new("Oh! How sly of you.", "まあ！やりますわね。"),
            Phrase::new("Come again, won't you?", "またいらしてね。"),
            Phrase::new("Outfoxed! Me!", "わたしが化かされるなんて！"),
        ],
    },
    Rival {
        name: Phrase::new("Old Hoo", "ホーじい"),
        about: Phrase::new(
            "Never slips in the last 12 squares.",
            "最後の12マスは決してまちがえない。",
        ),
        remarks: [
            Phrase::new("The night is long. Sit.", "夜は長い。すわりなされ。"),
            Phrase::new("Hoo, hoo. Patience pays.", "ホッホッ。待てば来るのじゃ。"),
            Phrase::new("Hoo! A bold move.", "ホウ！思いきった手じゃ。"),
            Phrase::new("Take few, and take late.", "はじめは少なく取るのじゃよ。"),
            Phrase::new("I have no more to teach.", "もう教えることはないのう。"),
        ],
    },
];
