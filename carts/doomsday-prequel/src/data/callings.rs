//! The kinds of hero, and what each sets out with.

use super::Key;

listed! {
    /// What the hero starts with.
    Calling { Fighter, Mage, Scout }
}

impl Calling {
    /// Whose turn it is in the daily dive.
    pub(crate) const fn of_date(date: u32) -> Self {
        Self::ALL[date as usize % Self::ALL.len()]
    }

    /// For a dive: its weapon, the core in that, and the art that it favours.
    pub(crate) const fn diving_kit(self) -> [&'static str; 3] {
        match self {
            Self::Fighter => ["Steel Sword", "Flame Core", "Firebolt"],
            Self::Mage => ["Ruby Rod", "Spring Core", "Ice Lance"],
            Self::Scout => ["Mirage Edge", "Lance Core", "Shadow Pin"],
        }
    }

    /// Its equipment, weapon first, and its arts.
    pub(crate) const fn kit(self) -> ([Key; 2], &'static [Key]) {
        let (weapon, guard, arts): (_, _, &[Key]) = match self {
            Self::Fighter => ("Bronze Sword", "Wooden Shield", const { &[Key::of("Heavy Blow")] }),
            Self::Mage => {
                ("Oak Staff", "Travel Coat", const { &[Key::of("Firebolt"), Key::of("Mend")] })
            }
            Self::Scout => (
                "Thief's Dagger",
                "Deerskin Shoes",
                const { &[Key::of("Shadow Pin"), Key::of("Survey")] },
            ),
        };
        ([Key::of(weapon), Key::of(guard)], arts)
    }
}
