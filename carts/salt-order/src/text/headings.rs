//! The words that are set in large letters. The large font has these characters alone.

use kyotai::prelude::*;

pub(crate) const CARD: Phrase = Phrase::new("HOW TO PLAY", "遊び方");
pub(crate) const PAUSED: Phrase = Phrase::new("CONTROLS", "操作説明");
pub(crate) const GAME_OVER: Phrase = Phrase::new("GAME OVER", "ゲームオーバー");
pub(crate) const WON: Phrase = Phrase::new("ORDER COMPLETE!", "オーダー完了！");
pub(crate) const TIME_UP: Phrase = Phrase::new("TIME UP", "タイムアップ");
pub(crate) const LOGGED_OUT: Phrase = Phrase::new("LOGGED OUT", "ログアウト");
pub(crate) const SIDE_ORDERS: Phrase = Phrase::new("SIDE ORDERS", "追加オーダー");
pub(crate) const SERVED: Phrase = Phrase::new("SERVED!", "配達完了！");
