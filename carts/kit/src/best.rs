use kyotai::prelude::*;

const SAVE_VERSION: u16 = 1;

/// The best score so far, for a cart that saves nothing else. It keeps a [`Time::score`] too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestScore(pub u32);

impl BestScore {
    /// Reads it from save RAM. A missing or foreign save is a score of 0.
    pub fn load(io: &Io) -> Self {
        match io.saved().map(|save| (save.version, save.bytes)) {
            Some((SAVE_VERSION, &[a, b, c, d])) => Self(u32::from_le_bytes([a, b, c, d])),
            _ => Self(0),
        }
    }

    /// Keeps and saves `score` if it is a new record, and says whether it was.
    pub fn offer(&mut self, io: &mut Io, score: u32) -> bool {
        let record = score > self.0;
        if record {
            self.0 = score;
            io.save(SAVE_VERSION, &score.to_le_bytes());
        }
        record
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_the_first_version_opens_whole() {
        let io = kyotai_test::io_with_save(
            1,
            include_bytes!("../../../fixtures/cart-saves-1/best-score.bin"),
        );
        assert_eq!(BestScore::load(&io), BestScore(21_880));
    }
}
