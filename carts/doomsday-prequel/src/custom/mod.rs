//! The player's own items, spells, characters, events and maps, beside the built-in ones.
//!
//! Their numbers are read once, at power-on. Their words stay in the files.

mod build;
mod draft;
mod json;
mod schema;

use heapless::Vec;
use kyotai::UserFolder;

use draft::Draft;
pub(crate) use draft::Problem;
pub use json::{ItemError, ItemFile};
pub(crate) use schema::ENDINGS;
use schema::{KINDS, Kind};

use crate::data::{
    ArtDef, CreatureDef, EventDef, ItemDef, Key, Path, arts, creatures, events, items,
};
use crate::terrain::{Flaw, Layout, ROWS};
use crate::words::Text;
use crate::words::source::{Files, LINE_BYTES, Origin, SAMPLES, Span, plain};

/// The work of one frame of indexing. Looking at a file's ending counts 1.
const WORK_PER_FRAME: u32 = 512;
const WORK_PER_KIBIBYTE: u32 = 32;
/// Each line has a cost however short it is, and a kibibyte may hold a thousand.
const LINES_PER_FRAME: u32 = 512;
/// Checking a row of a map costs as much as reading so many lines.
const LINES_PER_ROW: u32 = 24;

/// A floor drawn by hand.
#[derive(Clone, Debug)]
pub(crate) struct MapDef {
    pub(crate) name: Text,
    pub(crate) script: Text,
    origin: Origin,
    rows: Vec<Span, ROWS>,
    pub(crate) group: Path,
    /// 0 for any.
    pub(crate) floor: u8,
    pub(crate) chance: u8,
    /// What its sigils do, and what its enemies are, if not the dungeon's usual.
    pub(crate) event: Option<Key>,
    pub(crate) enemy: Option<Key>,
}

impl MapDef {
    /// Draws it on a blank layout. A flaw comes with its row.
    pub(crate) fn lay_out(&self, folder: UserFolder, on: &mut Layout) -> Result<(), (usize, Flaw)> {
        let source = Files::Folder(folder).open(self.origin);
        for (row, &span) in self.rows.iter().enumerate() {
            let mut room = [0; LINE_BYTES];
            let signs = source.text(span, &mut room).chars().map(plain);
            on.draw_row(row, signs).map_err(|flaw| (row, flaw))?;
        }
        on.finish()
    }
}

/// Every kind of thing in this game.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    items: Vec<ItemDef, { 200 + SAMPLES.len() }>,
    /// A bit for each built-in item whose name a custom one has taken.
    replaced_items: u128,
    arts: Vec<ArtDef, 24>,
    creatures: Vec<CreatureDef, 32>,
    events: Vec<EventDef, 32>,
    pub(crate) maps: Vec<MapDef, 16>,
    /// The first few, of `problem_count`.
    pub(crate) problems: Vec<Problem, 40>,
    pub(crate) problem_count: u32,
    /// `None` until indexing starts.
    pub(crate) folder: Option<UserFolder>,
    /// Counts through the samples, and then through the folder once for each kind of file.
    cursor: u32,
    draft: Option<Draft>,
}

const _: () = assert!(items::ALL.len() <= u128::BITS as usize);

impl Library {
    pub(crate) const BUILT_IN: Self = Self {
        items: Vec::new(),
        replaced_items: 0,
        arts: Vec::new(),
        creatures: Vec::new(),
        events: Vec::new(),
        maps: Vec::new(),
        problems: Vec::new(),
        problem_count: 0,
        folder: None,
        cursor: 0,
        draft: None,
    };

    pub(crate) fn items(&self) -> impl Iterator<Item = &ItemDef> + Clone {
        let kept = |&(place, _): &(usize, _)| self.replaced_items >> place & 1 == 0;
        items::ALL.iter().enumerate().filter(kept).map(|(_, def)| def).chain(&self.items)
    }

    pub(crate) fn arts(&self) -> impl Iterator<Item = &ArtDef> {
        arts::ALL.iter().chain(&self.arts)
    }

    pub(crate) fn creatures(&self) -> impl DoubleEndedIterator<Item = &CreatureDef> + Clone {
        creatures::ALL.iter().chain(&self.creatures)
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &EventDef> + Clone {
        self.events.iter().chain(events::ALL)
    }

    pub(crate) fn item(&self, key: Key) -> &ItemDef {
        let is_it = |def: &&ItemDef| def.key == key;
        self.items
            .iter()
            .find(is_it)
            .or_else(|| items::ALL.iter().find(is_it))
            .unwrap_or(&items::FADED)
    }

    pub(crate) fn art(&self, key: Key) -> Option<&ArtDef> {
        self.arts().find(|def| def.key == key)
    }

    /// Loading a save removes the enemies whose files are gone, so the fallback is never seen.
    pub(crate) fn creature(&self, key: Key) -> &CreatureDef {
        self.creatures().find(|def| def.key == key).unwrap_or(&creatures::ALL[0])
    }

    /// How many custom items, spells, characters, events and maps there are.
    pub(crate) fn counts(&self) -> [usize; 5] {
        let Self { items, arts, creatures, events, maps, .. } = self;
        [items.len(), arts.len(), creatures.len(), events.len(), maps.len()]
    }

    /// How much of the indexing is done, in percent.
    pub(crate) fn progress(&self) -> u32 {
        let Some(folder) = self.folder else { return 0 };
        self.cursor * 100 / (SAMPLES.len() + KINDS.len() * usize::from(folder.files())) as u32
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.progress() == 100
    }

    /// Does one frame's share of the indexing.
    pub(crate) fn index(&mut self, folder: UserFolder) {
        self.folder = Some(folder);
        let mut work = 0;
        let mut lines = 0;
        while work < WORK_PER_FRAME && lines < LINES_PER_FRAME && !self.is_ready() {
            let Some(mut draft) = self.draft.take().or_else(|| self.open(folder)) else {
                (self.cursor, work) = (self.cursor + 1, work + 1);
                continue;
            };
            work += WORK_PER_KIBIBYTE;
            let lines_before = draft.lines_read();
            let read = draft.read_on(Files::Folder(folder).open(draft.origin));
            lines += draft.lines_read() - lines_before;
            let outcome = match read {
                Ok(false) => {
                    self.draft = Some(draft);
                    continue;
                }
                Ok(true) => self.add(&draft, folder),
                Err(problem) => Err(problem),
            };
            lines += draft.rows.len() as u32 * LINES_PER_ROW;
            if let Err(problem) = outcome {
                self.report(problem);
            }
            (self.cursor, work) = (self.cursor + 1, work + WORK_PER_KIBIBYTE);
        }
    }

    /// The file at the cursor, if it is of the kind that is being read.
    fn open(&self, folder: UserFolder) -> Option<Draft> {
        let Some(place) = self.cursor.checked_sub(SAMPLES.len() as u32) else {
            return Some(Draft::new(Kind::Item, Origin::Sample(self.cursor as u8)));
        };
        let files = u32::from(folder.files());
        let (kind, number) = (KINDS[(place / files) as usize], (place % files) as u16);
        let is_due = Kind::of(&folder.file(number)?.path()) == Some(kind);
        is_due.then(|| Draft::new(kind, Origin::User(number)))
    }

    fn report(&mut self, problem: Problem) {
        self.problem_count += 1;
        self.problems.push(problem).ok();
    }
}
