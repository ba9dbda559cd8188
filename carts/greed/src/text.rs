//! Everything that the game says, in English and in Japanese.

use kyotai::prelude::*;

use crate::computer::Rival;
use crate::rules::{Card, Reason, Scoring};
use crate::seating::{Player, Seating};

pub(crate) const HOW_TO_PLAY: Phrase = Phrase::new(
    "Play high to score, but the highest card on the table loses! Everyone lays one card a turn, \
     and the best total after 13 turns wins.",
    "大きいカードほど高得点、でも一番大きいとマイナス! 毎ターン1枚ずつ出して、\
     13ターンの合計点で勝負。",
);
pub(crate) const CHOOSE: Control = Control::new(&[Button::Left, Button::Right], "Choose", "えらぶ");
pub(crate) const FACE_DOWN: Control = Control::new(&[Button::A], "Face down", "ふせて出す");
pub(crate) const FACE_UP: Control = Control::new(&[Button::X], "Face up", "見せて出す");
pub(crate) const CODE: Control = Control::new(Control::DPAD, "Secret code", "ひみつの入力");
pub(crate) const IS_CHOOSING: Phrase = Phrase::new(" is choosing...", "が えらんでいます");
pub(crate) const UNDO: Control = Control::new(&[Button::B], "Again", "やり直す");
pub(crate) const RULES: Control = Control::new(&[Button::Start], "Rules", "ルール");
pub(crate) const CONTROLS: &[Control] = &[CHOOSE, FACE_DOWN, FACE_UP, RULES];
pub(crate) const NEXT: Control = Control::new(&[Button::A], "Next", "次へ");
pub(crate) const SIT_DOWN: Control = Control::new(&[Button::A], "Sit down", "席につく");
pub(crate) const BACK: Control = Control::new(&[Button::B], "Back", "もどる");
pub(crate) const GO_LEFT: Control =
    Control::new(&[Button::Left], "To the marked card", "矢印のカードへ");
pub(crate) const GO_RIGHT: Control =
    Control::new(&[Button::Right], "To the marked card", "矢印のカードへ");
pub(crate) const RESUME: Control = Control::new(&[Button::A], "Play on", "つづける");
pub(crate) const LEAVE: Control = Control::new(&[Button::Select], "Leave the table", "席を立つ");
pub(crate) const JOIN: Control =
    Control::new(&[Button::A], "Friends join from pads 2 to 4", "2P～4Pのパッドで参加");

pub(crate) const MOTTO: Phrase =
    Phrase::new("Grasp all, lose all", "グリード ～欲ばりは損をする～");
pub(crate) const TITLE_MENU: [Phrase; 3] = [
    Phrase::new("Play", "あそぶ"),
    Phrase::new("Tables", "テーブル"),
    Phrase::new("Seats and rules", "メンバーとルール"),
];
pub(crate) const AGAIN: Phrase = Phrase::new("Play again", "もう一回");
pub(crate) const NEXT_TABLE: Phrase = Phrase::new("Next table", "次のテーブル");
pub(crate) const TO_TITLE: Phrase = Phrase::new("Title", "タイトルへ");
pub(crate) const BEST: Phrase = Phrase::new("Best", "最高点");
pub(crate) const RECORD: Phrase = Phrase::new("New best!", "新記録!");

/// Each one's name, and what it is like.
pub(crate) const TABLES: [(Phrase, Phrase); 6] = [
    (
        Phrase::new("The Tea Room", "お茶の間"),
        Phrase::new(
            "Easy rivals, who lay most cards face up.",
            "やさしい相手。たいていカードを見せて出す。",
        ),
    ),
    (
        Phrase::new("The Parlour", "応接間"),
        Phrase::new(
            "Rivals hide more cards. Watch their faces.",
            "ふせるカードが増える。相手の顔をよく見よう。",
        ),
    ),
    (
        Phrase::new("Jack's Cellar", "ジャックの酒場"),
        Phrase::new(
            "With a J on the table, the lowest card loses.",
            "場にJがあると、最小のカードがマイナス。",
        ),
    ),
    (
        Phrase::new("The Night Market", "夜の市場"),
        Phrase::new(
            "Three cards change hands, and Tamamo sits in.",
            "最初に3枚を交換。タマモが席につく。",
        ),
    ),
    (
        Phrase::new("The High Table", "貴賓室"),
        Phrase::new(
            "Plain rules, and hardly a slip.",
            "ルールはそのまま。相手はほとんどミスをしない。",
        ),
    ),
    (
        Phrase::new("The Fox's Den", "キツネの奥座敷"),
        Phrase::new(
            "J reverses, cards change hands, and no mercy.",
            "Jで逆転、カード交換、そして手加減なし。",
        ),
    ),
];
pub(crate) const SHUT: Phrase =
    Phrase::new("Win at the table before it.", "ひとつ前のテーブルで勝つと入れる。");
/// Round the table's total for gold.
pub(crate) const MEDAL_RULE: [Phrase; 2] = [
    Phrase::new("2nd: bronze   1st: silver   1st with ", "2位で銅、1位で銀、"),
    Phrase::new(" points: gold", "点以上の1位で金"),
];
pub(crate) const UNCOACHED: Phrase = Phrase::new("No averages", "平均の表示なし");
pub(crate) const MEDALS: [Phrase; 3] = [
    Phrase::new("Bronze", "銅メダル"),
    Phrase::new("Silver", "銀メダル"),
    Phrase::new("Gold", "金メダル"),
];
pub(crate) const CHAMPION: Phrase = Phrase::new("KING OF GREED!", "欲ばりの王様!");

pub(crate) const LESSONS: [Phrase; 3] = [
    Phrase::new(
        "The highest card loses! Slip in just under the Q.",
        "最大のカードはマイナス! Qのすぐ下をねらおう。",
    ),
    Phrase::new("An A is out, so now a K scores +20.", "場にAが出た。今ならKで+20点。"),
    Phrase::new("Lay your A face up, as bait for a K.", "Aを見せて出して、Kをおびき出そう。"),
];
pub(crate) const ON_YOUR_OWN: Phrase = Phrase::new(
    "Your go! Under each card is its average score.",
    "ここからは自由に。カードの下は平均の得点。",
);
/// Round a rival's name and a card.
pub(crate) const BAIT: [Phrase; 3] = [
    Phrase::new("Show it, and ", "見せて出せば、"),
    Phrase::new(" may answer with the ", "が"),
    Phrase::new(".", "を出しそう。"),
];
pub(crate) const FIGURES: [&str; 13] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
pub(crate) const AVERAGE: Phrase = Phrase::new("Average", "平均");
pub(crate) const GIST: Phrase = Phrase::new(
    "A card scores its number, but the highest loses it!",
    "出した数が得点。でも最大の人はマイナス!",
);

pub(crate) const SETUP_ROWS: [Phrase; 6] = [
    Phrase::new("Seat 2", "2番の席"),
    Phrase::new("Seat 3", "3番の席"),
    Phrase::new("Seat 4", "4番の席"),
    Phrase::new("J reverses", "Jで逆転"),
    Phrase::new("Exchange", "カード交換"),
    Phrase::new("Done", "決定"),
];
pub(crate) const OFF_ON: [Phrase; 2] = [Phrase::new("Off", "なし"), Phrase::new("On", "あり")];
pub(crate) const ABOUT_JACK: Phrase = Phrase::new(
    "With a J on the table, the lowest card loses\nits number and the highest scores 0.",
    "場にJがあると、一番小さいカードがマイナス、\n一番大きいカードは0点になる。",
);
pub(crate) const ABOUT_EXCHANGE: Phrase = Phrase::new(
    "Before the first turn, everyone passes three\ncards, drawn at random, to the next seat.",
    "最初に、ランダムな3枚のカードを\nとなりの席へわたす。",
);
pub(crate) const ABOUT_DONE: Phrase = Phrase::new(
    "With two or more people, cards are chosen by\na secret code, so nobody has to look away.",
    "2人以上のときは、矢印のひみつ入力でえらぶので\n画面を見られても大丈夫。",
);

pub(crate) const CARD_TITLE: Phrase = Phrase::new("HOW TO PLAY", "あそびかた");
pub(crate) const CARD_AIM: Phrase = Phrase::new(
    "13 turns, one card each. The best total wins.",
    "1枚ずつ出して13ターン。合計点が高い人の勝ち。",
);
pub(crate) const CARD_BASICS: Phrase = Phrase::new(
    "Cards score their number.\nBut the highest LOSES it,\nand the lowest scores 0.",
    "出した数がそのまま得点。\nでも最大の人はマイナス!\n最小の人は0点。",
);
pub(crate) const CARD_KING: Phrase =
    Phrase::new("K scores +20 if an A is on the table.", "場にAがあれば、Kは+20点。");
pub(crate) const CARD_ACE: Phrase = Phrase::new(
    "With a 2, 3 or 4, A takes the top number.",
    "場に2～4があれば、Aは最大の数をもらう。",
);
pub(crate) const CARD_FEW: Phrase = Phrase::new(
    "Only one or two numbers: all score 0, but three\nof the top number lose 20 each (K K K A: +20).",
    "数が2種類以下なら全員0点。ただし\n最大が3枚なら-20点 (KKKAは+20点)。",
);
pub(crate) const CARD_TEN: Phrase =
    Phrase::new("Once every J, Q and K is gone, 10 is K.", "J・Q・Kが全部出たら、10がKになる。");
pub(crate) const CARD_JACK: Phrase = Phrase::new(
    "With a J, the lowest loses, highest is 0.",
    "場にJがあれば、最小がマイナス、最大は0。",
);

pub(crate) const CARD_AVERAGE: Phrase = Phrase::new(
    "Average score, over all that the others may lay.",
    "相手が出せるカードすべてで平均した得点。",
);
pub(crate) const CARD_TELLS: Phrase = Phrase::new(
    "Tells: Mimi 9 to K, Baron J to K, Kuro A to 4.",
    "顔に出る: ミミは9～K、バロンはJ～K、クロはA～4。",
);

pub(crate) const TURN: Phrase = Phrase::new("Turn", "ターン");
pub(crate) const FACES_LEFT: Phrase = Phrase::new("J Q K left:", "J・Q・K のこり");
pub(crate) const TEN_IS_KING: Phrase = Phrase::new("10 is K!", "10がKに!");
pub(crate) const FACES_GONE: Phrase =
    Phrase::new("Every J, Q and K is gone.", "J・Q・Kがすべて出た。");
pub(crate) const EXCHANGED: Phrase =
    Phrase::new("Everyone passes three cards on.", "3枚ずつ、となりの席へ。");
pub(crate) const ENTER_CODE: Phrase = Phrase::new(
    "press your card's two arrows, in order.",
    "カードの下の2つの矢印を、左から順に押そう。",
);
pub(crate) const CODE_IS_IN: Phrase =
    Phrase::new("your card is chosen. Now lay it.", "カードは決まった。どう出す?");
pub(crate) const LAST_CARD: Phrase = Phrase::new("The last card!", "最後の1枚!");

pub(crate) const YOU_WIN: Phrase = Phrase::new("YOU WIN!", "あなたの勝ち!");
pub(crate) const WINS: Phrase = Phrase::new(" wins!", "の勝ち!");
pub(crate) const SHARED_WIN: Phrase = Phrase::new("A shared win!", "同点で優勝!");
pub(crate) const WELL_PLAYED: Phrase =
    Phrase::new("Just greedy enough.", "ちょうどいい欲ばりでした。");
pub(crate) const PLACES: [Phrase; 4] = [
    Phrase::new("1st", "1位"),
    Phrase::new("2nd", "2位"),
    Phrase::new("3rd", "3位"),
    Phrase::new("4th", "4位"),
];

pub(crate) fn name(seating: &Seating, seat: usize) -> Phrase {
    match seating.0[seat] {
        Player::Computer(rival) => lines(rival).name,
        Player::Person { .. } if seating.is_shared() => {
            Phrase::new(["1P", "2P", "3P", "4P"][seat], "")
        }
        Player::Person { .. } => Phrase::new("You", "あなた"),
    }
}

/// What a choice for a seat is called, and what it is like.
pub(crate) const fn describe(player: Player) -> (Phrase, Phrase) {
    match player {
        Player::Computer(rival) => (lines(rival).name, lines(rival).about),
        Player::Person { pad: 0 } => (
            Phrase::new("Person, pad 1", "人 (パッド1)"),
            Phrase::new("A person who shares the first pad.", "1Pのパッドを回して遊ぶ人。"),
        ),
        Player::Person { .. } => (
            Phrase::new("Person, own pad", "人 (自分のパッド)"),
            Phrase::new(
                "A person on the pad with this seat's number.",
                "席と同じ番号のパッドで遊ぶ人。",
            ),
        ),
    }
}

pub(crate) struct Lines {
    name: Phrase,
    about: Phrase,
    /// Said over a card laid face up.
    pub(crate) showing: Phrase,
    pub(crate) winning: Phrase,
}

pub(crate) const fn lines(rival: Rival) -> Lines {
    match rival {
        Rival::Rabbit => Lines {
            name: Phrase::new("Mimi", "ミミ"),
            about: Phrase::new(
                "Timid. Plays small cards first, and often\nshows them. Hates to lose a point.",
                "こわがり。小さいカードから出して、\nよく見せてくる。マイナスが大の苦手。",
            ),
            showing: Phrase::new("It's only a little one, see?", "ほ、ほら、小さいでしょ?"),
            winning: Phrase::new("Oh! Was that all right?", "えっ、勝っちゃった…?"),
        },
        Rival::Pig => Lines {
            name: Phrase::new("Baron", "バロン"),
            about: Phrase::new(
                "Greedy. Plays big cards first, and loves to\nshow them off. Slip in just under him.",
                "欲ばり。大きいカードから出して、\n見せびらかす。そのすぐ下がねらい目。",
            ),
            showing: Phrase::new("Behold my fortune!", "見よ、この大きさを!"),
            winning: Phrase::new("Mine! All of it, mine!", "ぜーんぶ、わしのものだ!"),
        },
        Rival::Crow => Lines {
            name: Phrase::new("Kuro", "クロ"),
            about: Phrase::new(
                "Spiteful. Would rather trip up the leader\nthan score. Shows cards as bait.",
                "いじわる。自分の得点より、トップの足を\n引っぱるのが好き。見せるカードはエサ。",
            ),
            showing: Phrase::new("Go on. Take the bait.", "さあ、食いついてみな。"),
            winning: Phrase::new("I only wanted you to lose.", "おまえが負けりゃ、それでいい。"),
        },
        Rival::Fox => Lines {
            name: Phrase::new("Tamamo", "タマモ"),
            about: Phrase::new(
                "The best player. Learns your habits, waits\nfor her moment, and shows only a K.",
                "一番の強敵。相手のクセを読み、\nチャンスを待つ。見せるのはKだけ。",
            ),
            showing: Phrase::new("An ace would be lovely, dear.", "どなたか、Aはいかが?"),
            winning: Phrase::new("You are an open book, dear.", "ぜんぶ、お見通しよ。"),
        },
    }
}

/// What a rival's face gives away.
pub(crate) const fn tell(rival: Rival) -> Option<Phrase> {
    let (english, japanese) = match rival {
        Rival::Rabbit => {
            ("Mimi trembles: her card is 9 or more.", "ミミがふるえている。9以上のカードだ。")
        }
        Rival::Pig => {
            ("Baron gloats: his card is a J, Q or K.", "バロンがごきげん。J・Q・Kのどれかだ。")
        }
        Rival::Crow => {
            ("Kuro cackles: his card is an A, 2, 3 or 4.", "クロが笑っている。A～4のカードだ。")
        }
        Rival::Fox => return None,
    };
    Some(Phrase::new(english, japanese))
}

/// Advice on the card under the cursor.
pub(crate) fn hint(card: Card, scoring: Scoring) -> Phrase {
    match scoring.rank(card).number() {
        1 => Phrase::new(
            "Takes the top number if a 2, 3 or 4 is out.",
            "場に2～4があれば、最大の数をもらえる。",
        ),
        2..=4 => Phrase::new(
            "Little to lose, but it lets an A score.",
            "損は少ないが、Aに得点されてしまう。",
        ),
        5..=10 => Phrase::new(
            "Scores its number, unless highest or lowest.",
            "最大でも最小でもなければ、そのまま得点。",
        ),
        11 if scoring.jack_reverses => CARD_JACK,
        11 | 12 => Phrase::new(
            "Rich if someone goes higher. Costly if not.",
            "上がいれば大もうけ。いなければ大損。",
        ),
        _ => Phrase::new(
            "+20 if an A is out. Without one, it loses 13.",
            "場にAがあれば+20点。なければ-13点。",
        ),
    }
}

/// A rule as a tag under a card, and in full.
pub(crate) const fn explain(reason: Reason) -> (Phrase, Phrase) {
    let (tag, rule) = match reason {
        Reason::TooFewNumbers => (
            ("No score", "勝負なし"),
            ("Only one or two numbers: no score", "数が2種類以下なので0点"),
        ),
        Reason::ThreeHighest => (
            ("Three high", "最大が3枚"),
            ("Exactly three of the highest number", "最大の数がちょうど3枚"),
        ),
        Reason::ThreeKings => (("K K K A!", ""), ("Three kings and an ace", "Kが3枚とAが1枚")),
        Reason::Between => {
            (("Safe", "セーフ"), ("In between: scores its number", "間の数は、そのまま得点"))
        }
        Reason::Highest => {
            (("Too greedy!", "欲ばりすぎ!"), ("The highest loses its number", "最大の数はマイナス"))
        }
        Reason::Lowest => (("Lowest", "最小"), ("The lowest scores nothing", "最小の数は0点")),
        Reason::KingWithAce => {
            (("K with A!", "KとA!"), ("A king with an ace on the table", "場にAがあるときのK"))
        }
        Reason::AceWithSmall => (
            ("A with 2-4!", "Aと2～4!"),
            ("With a 2-4 out, an ace takes the top number", "2～4があるとAは最大の数をもらう"),
        ),
        Reason::HighestWithJack => (
            ("J: highest", "Jで最大"),
            ("With a J, the highest scores 0", "場にJがあると、最大は0点"),
        ),
        Reason::LowestWithJack => (
            ("J: lowest!", "Jで最小!"),
            ("With a J, the lowest loses instead", "場にJがあると、最小がマイナス"),
        ),
    };
    (Phrase::new(tag.0, tag.1), Phrase::new(rule.0, rule.1))
}
