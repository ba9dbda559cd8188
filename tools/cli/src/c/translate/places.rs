//! Which line of C each instruction is from.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use gimli::{Dwarf, EndianSlice, LittleEndian};
use kyotai_c::LINE_BITS;

type Section<'a> = EndianSlice<'a, LittleEndian>;

#[derive(Default)]
pub(super) struct Places {
    /// From the cart's folder.
    pub(super) files: Vec<String>,
    /// The place from each offset in the module on.
    starts: BTreeMap<usize, u32>,
}

impl Places {
    /// DWARF's addresses count from the start of the code section.
    pub(super) fn read(sections: &BTreeMap<&str, &[u8]>, code_start: usize) -> Result<Self> {
        let mut places = Self::default();
        let section = |id: gimli::SectionId| {
            Ok(EndianSlice::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian))
        };
        let added = Dwarf::load(section).and_then(|dwarf| places.add(&dwarf, code_start));
        added.map(|()| places).map_err(|error| anyhow!("{error}"))
    }

    fn add(&mut self, dwarf: &Dwarf<Section>, code_start: usize) -> gimli::Result<()> {
        let mut units = dwarf.units();
        while let Some(unit) = units.next()? {
            let unit = dwarf.unit(unit)?;
            let Some(mut rows) = unit.line_program.clone().map(|it| it.rows()) else { continue };
            while let Some((header, row)) = rows.next_row()? {
                let Some((file, line)) = row.file(header).zip(row.line()) else { continue };
                if row.end_sequence() {
                    continue;
                }
                let folder = file.directory(header).filter(|_| file.directory_index() != 0);
                let mut parts = Vec::new();
                for part in folder.into_iter().chain([file.path_name()]) {
                    parts
                        .push(dwarf.attr_string(&unit, part)?.to_string_lossy().replace('\\', "/"));
                }
                let line = line.get().min((1 << LINE_BITS) - 1) as u32;
                let place = self.number(parts.join("/")) << LINE_BITS | line;
                self.starts.insert(code_start.saturating_add(row.address() as usize), place);
            }
        }
        Ok(())
    }

    fn number(&mut self, file: String) -> u32 {
        let known = self.files.iter().position(|other| *other == file);
        known.unwrap_or_else(|| {
            self.files.push(file);
            self.files.len() - 1
        }) as u32
    }

    /// Of the instruction at that offset, as `kyotai_c` takes it.
    pub(super) fn at(&self, offset: usize) -> u32 {
        self.starts.range(..=offset).next_back().map_or(0, |(_, &place)| place)
    }

    pub(super) fn shown(&self, place: u32) -> String {
        let file = self.files.get((place >> LINE_BITS) as usize).map_or("", String::as_str);
        format!("{file}:{}", place % (1 << LINE_BITS))
    }
}
