//! A page of paragraphs, and the list of all that is wrong with the cabinet.

use std::path::{MAIN_SEPARATOR, Path};

use kyotai::prelude::*;
use kyotai_host::printable;
use kyotai_shell::{Stage, look};

use super::Page;
use crate::Sources;
use crate::cabinet::Stand;

pub(super) const TROUBLES: Phrase = Phrase::new("Troubles", "問題の一覧");
const WIDE: i32 = 290;
const TALL: i32 = 160;
/// What the page holds.
const LONGEST: usize = 480;

pub(super) struct Notes {
    title: Phrase,
    paragraphs: Vec<String>,
    first: usize,
}

impl Notes {
    pub(super) fn new(title: Phrase, paragraphs: impl IntoIterator<Item = String>) -> Self {
        let fitted = |paragraph: String| printable(paragraph).chars().take(LONGEST).collect();
        Self { title, paragraphs: paragraphs.into_iter().map(fitted).collect(), first: 0 }
    }

    /// Returns whether the page was left.
    pub(super) fn update(&mut self, stage: &Stage) -> bool {
        let (down, last) =
            (stage.pad().steps().1 as isize, self.paragraphs.len().saturating_sub(1));
        self.first = self.first.saturating_add_signed(down).min(last);
        stage.confirmed() || stage.cancelled()
    }

    pub(super) fn draw(&self, screen: &mut Screen, accept: Option<look::Prompt>) {
        let (x, top) = look::card(screen, self.title, WIDE, TALL);
        screen.set_clip((x, top, WIDE, TALL));
        let mut y = top + 2;
        for paragraph in &self.paragraphs[self.first..] {
            if y < top + TALL {
                screen.rect((x + 1, y + 4, 4, 4), look::ROSE);
                screen.text(paragraph, (x + 10, y)).wrap(WIDE - 10);
                y += screen.text(paragraph, (0, 0)).wrap(WIDE - 10).measure().y.floor() + 6;
            }
        }
        screen.set_clip(Rect::SCREEN);
        let more: look::Prompt = (&[Button::Up, Button::Down], Phrase::new("More", "続き"));
        let more = (self.first > 0 || y > top + TALL).then_some(more);
        look::footer(screen, &Vec::from_iter(more.into_iter().chain(accept).chain([look::RETURN])));
        if more.is_some() {
            let place = format_args!("{}/{}", self.first + 1, self.paragraphs.len());
            screen.text(place, (WIDTH - 4, look::FOOTER_TOP + 2)).right().color(look::EDGE);
        }
    }
}

/// Whole paths would fill the page.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    let start = format!(
        "{}{MAIN_SEPARATOR}",
        folder.display().to_string().trim_end_matches(MAIN_SEPARATOR)
    );
    if start.len() > 2 { text.replace(&start, "") } else { text.into() }
}

/// What needs mending comes first, and then the faults, newest first.
pub(super) fn troubles(stand: &Stand) -> Page {
    let (language, data) = (stand.stage.view().language, stand.home.data.clone());
    let benched =
        stand.carts.iter().map(|cart| &cart.info.id).filter(|id| stand.memory.is_benched(id));
    let benched = benched.map(|id| match language {
        Language::Japanese => {
            format!("{id} は故障が続いたため停止中です。新しい版を入れるか、オンにしてください。")
        }
        _ => format!("{id} keeps failing, and is benched; bring a new build, or switch it on"),
    });
    let full = Phrase::new(
        "the disk is full, or cannot be written",
        "ディスクがいっぱいか、書き込めません。",
    );
    let full = stand.is_disk_failing().then(|| full.get(language).into());
    let short = |text: &String| {
        without_folder(&without_folder(text, &data.path("")), stand.config.folder())
    };
    let mut lines: Vec<_> = full.into_iter().chain(stand.mistakes.iter().map(short)).collect();
    lines.extend(stand.sound_trouble.clone());
    lines.extend(stand.sharing.trouble());
    lines.extend(benched.chain(stand.notes.iter().map(short)));
    Page::busy(TROUBLES, move || {
        match Sources::of_cabinet(&data).and_then(|records| records.read()) {
            Ok(tally) => {
                lines.extend(tally.report(&Default::default()).faults.iter().rev().map(|fault| {
                    let at =
                        fault.at.map(|at| at.strftime("%m-%d %R ").to_string()).unwrap_or_default();
                    let parting = if fault.message.is_empty() { "" } else { ": " };
                    format!("{at}{}{parting}{}", fault.kind.name().get(language), fault.message)
                }))
            }
            Err(error) => lines.push(format!("{error:#}")),
        }
        if lines.is_empty() {
            lines.push(Phrase::new("Nothing is wrong.", "問題はありません。").get(language).into());
        }
        Ok(Page::Notes(Notes::new(TROUBLES, lines)))
    })
}

#[cfg(test)]
mod tests {
    use kyotai_host::DataDir;

    use super::*;
    use crate::{Cabinet, Programme};

    #[test]
    fn the_troubles_are_every_mistake_every_cart_left_out_and_every_fault() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into())).unwrap();
        let cart = include_bytes!("../../../../fixtures/cart-2/timed.cart");
        for (name, bytes) in [("a", &cart[..]), ("b", cart), ("c", &cart[..99])] {
            data.write(format!("games/{name}.cart"), bytes).unwrap();
        }
        data.write("k.toml", b"language = 'en'\ncarts = ['games']").unwrap();
        let open = || {
            let programme = Programme::new(Some(data.path("k.toml")), Vec::new(), |_| true);
            let clock = Box::new(|| "2027-03-06T12:00[UTC]".parse().unwrap());
            Cabinet::open(programme, data.clone(), clock).unwrap()
        };
        drop(open());
        data.write("k.toml", b"pin = 0123\nfree_play = yes").unwrap();
        let mut cabinet = open();
        (0..3).for_each(|_| cabinet.stand.memory.strike("timed"));

        let Page::Busy(Some(thread)) = troubles(&cabinet.stand) else { panic!("no thread") };
        let Ok(Page::Notes(Notes { paragraphs, .. })) = thread.join() else { panic!("no notes") };
        let starts = [
            "k.toml: line 1: put the value of `pin` in plain quotes",
            "k.toml: line 2: write `free_play = true`",
            "until that is mended, the last good config is used",
            "k.toml: line 2: timed is there twice, as games/a.cart and as games/b.cart",
            "k.toml: line 2: games/c.cart: this cart is damaged",
            "timed keeps failing",
            "timed has no demo",
            "03-06 12:00 power cut",
        ];
        assert_eq!(paragraphs.len(), starts.len(), "{paragraphs:#?}");
        assert!(
            paragraphs.iter().zip(starts).all(|(it, start)| it.starts_with(start)),
            "{paragraphs:#?}"
        );
    }
}
