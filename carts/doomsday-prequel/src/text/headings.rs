//! What is set in the large font, which has only these characters.

use crate::words::Text;

pub(crate) const OUTCOMES: [Text; 4] = [
    t!("CLEARED!", "攻略成功！"),
    t!("ESCAPED", "脱出した"),
    t!("FALLEN", "力つきた"),
    t!("TIME UP", "時間切れ"),
];

pub(crate) const THE_END: Text = t!("THE END", "おわり");
