//! The kinds of hero, and what each sets out with.

use super::Key;

listed! {
    /// What the hero starts with.
    Calling { Fighter, Mage, Scout }
}

impl Calling {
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
