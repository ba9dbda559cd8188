//! What Tetra says in the lessons. Three lines of eleven wide characters fit her panel.

use kyotai::prelude::*;

pub(crate) const TITLES: [Phrase; 3] = [
    Phrase::new("1: Roads", "1: 道づくり"),
    Phrase::new("2: Walls", "2: かべ"),
    Phrase::new("3: Floods", "3: 大水"),
];

pub(crate) const PLACE: Phrase = Phrase::new(
    "Help Kon cross the river! Place a piece of road. It costs 3 points.",
    "コンを向こう岸へ!\nまずは道を置こう。\n3ポイント使うよ。",
);
pub(crate) const WALK: Phrase = Phrase::new(
    "Now point at the end of the road and walk there. A step costs 1.",
    "道の先をえらんで\nそこまで歩こう。\n1歩で1ポイントだよ。",
);
pub(crate) const ROTATE: Phrase = Phrase::new(
    "A new turn brings 8 more points. Rotate this piece to fit the mark.",
    "ターンごとに8ポイント。\n次のピースは回して\nわくに合わせよう。",
);
pub(crate) const CROSS: Phrase = Phrase::new(
    "The first to reach the far column wins. Walk!",
    "はしの列に先に着いた方が\n勝ちだよ。歩こう!",
);
pub(crate) const CROSSED: Phrase = Phrase::new(
    "Well built! But Mimi won't always sit and watch...",
    "おみごと!\nでも、ミミも\nだまってはいないよ。",
);

pub(crate) const ERASE: Phrase = Phrase::new(
    "You can't walk on Mimi's road. For 3 points, I'll eat it. Erase!",
    "ミミの道は歩けないよ。\n3ポイントくれたら\nかじって消してあげる!",
);
pub(crate) const HOLD: Phrase = Phrase::new(
    "Tasty! This piece won't do. Hold it for later: that's free.",
    "この形は合わないね。\nホールドでとっておこう。\nポイントはいらないよ。",
);
pub(crate) const BRIDGE: Phrase =
    Phrase::new("That's the one! Join up your two roads.", "それそれ!\nふたつの道をつなごう。");
pub(crate) const END_TURN: Phrase = Phrase::new(
    "You needn't spend every point. Try ending your turn now.",
    "ポイントがのこっていても\nターンは終われるよ。\nやってみよう。",
);
pub(crate) const RUN: Phrase =
    Phrase::new("Mimi is at lunch. Run for it!", "ミミはお昼休み。\n今のうちに走ろう!");
pub(crate) const BLOCK: Phrase = Phrase::new(
    "Pieces go anywhere, so you can wall Mimi in, too!",
    "ピースはどこでも置ける。\nミミの前にかべを\n作ってもいいんだよ!",
);

pub(crate) const FLOOD: Phrase = Phrase::new(
    "Mimi is nearly across! Fill her column and it floods. Rocks count.",
    "ミミがゴール目前!\nたて一列をうめて流そう。\n岩も数に入るよ。",
);
pub(crate) const UNDO: Phrase = Phrase::new(
    "Oops, Kon was in it too! Until your turn ends, you can undo.",
    "あっ、コンも流された!\nターンが終わる前なら\nもどせるよ。",
);
pub(crate) const STEP_ASIDE: Phrase =
    Phrase::new("This time, step out of the column first.", "今度は先に、\nその列から出ておこう。");
pub(crate) const FLOOD_AGAIN: Phrase =
    Phrase::new("Safe! Now fill the column.", "これで安全!\nさあ、列をうめよう。");
pub(crate) const FINISH: Phrase =
    Phrase::new("Back to the start with her! Now cross.", "ミミはふりだしへ!\nゴールまで歩こう。");
pub(crate) const GRADUATE: Phrase = Phrase::new(
    "You're hired! Now for a real race against Mimi.",
    "これで一人前!\n次はミミと\n本当の勝負だよ。",
);

pub(crate) const UP: Phrase = Phrase::new("Move up", "上へ");
pub(crate) const DOWN: Phrase = Phrase::new("Move down", "下へ");
pub(crate) const LEFT: Phrase = Phrase::new("Move left", "左へ");
pub(crate) const RIGHT: Phrase = Phrase::new("Move right", "右へ");
