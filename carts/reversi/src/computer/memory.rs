//! The transposition table: what the search has found out about positions that it may meet again.

use super::judge::scramble;
use crate::rules::{Board, Square};

const SLOT_BITS: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    /// The whole position, as a hash could collide and spoil a perfect ending.
    pub(super) board: Board,
    pub(super) plies: u8,
    pub(super) at_least: i16,
    pub(super) at_most: i16,
    pub(super) best: Square,
}

#[derive(Clone)]
pub(super) struct Memory([Finding; 1 << SLOT_BITS]);

impl Memory {
    const NOTHING: Finding =
        Finding { board: Board::EMPTY, plies: 0, at_least: 0, at_most: 0, best: Square::A1 };
    pub(super) const BLANK: Self = Self([Self::NOTHING; _]);

    pub(super) fn clear(&mut self) {
        self.0.fill(Self::NOTHING);
    }

    /// The first of the position's two slots. It keeps the deeper finding, and the second the newer.
    fn slot(board: Board) -> usize {
        (scramble(board, 0) >> (32 - SLOT_BITS)) as usize & !1
    }

    pub(super) fn recall(&self, board: Board) -> Option<&Finding> {
        self.0[Self::slot(board)..][..2].iter().find(|finding| finding.board == board)
    }

    pub(super) fn keep(&mut self, mut finding: Finding) {
        let same = |old: &&Finding| old.plies == finding.plies;
        if let Some(old) = self.recall(finding.board).filter(same) {
            finding.at_least = finding.at_least.max(old.at_least);
            finding.at_most = finding.at_most.min(old.at_most);
        }
        let slot = Self::slot(finding.board);
        let deeper = &self.0[slot];
        let displaces = finding.plies >= deeper.plies || finding.board == deeper.board;
        self.0[slot + usize::from(!displaces)] = finding;
    }
}
