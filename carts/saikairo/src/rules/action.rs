//! Mining and throwing, tapped and held.

use kyotai::prelude::*;

use super::aim::PartRef;
use super::hands::Stroke;
use super::missile::{Load, Lob, Missile};
use super::player::{Act, FULL_CHARGE};
use super::{Cell, World, apart, within};
use crate::assets;

pub(crate) const REST_FRAMES: u8 = 16;
const OVERDRIVE_REST_FRAMES: u8 = 11;
pub(crate) const PICK_DAMAGE: i32 = 3;
pub(crate) const CHAIN_LINKS: usize = 5;
const CHAIN_DAMAGE: i32 = 4;
const CHAIN_JUMP: Fix = fix!(2.2);

impl World {
    pub(super) fn use_hands(&mut self) {
        let player = &mut self.field.player;
        if player.rest_frames > 0 {
            return;
        }
        let mined = player.mine.take().map(|stroke| (Act::Swing, stroke));
        let Some((act, stroke)) = mined.or_else(|| Some((Act::Throw, player.throw.take()?))) else {
            return;
        };
        player.act = act;
        player.rest_frames =
            if player.overdrive_frames > 0 { OVERDRIVE_REST_FRAMES } else { REST_FRAMES };
        match (act, stroke) {
            (Act::Swing, Stroke::Tap) => self.mine(),
            (Act::Swing, Stroke::Hold) => self.mine_cross(),
            (Act::Throw, _) if player.stock.voxels().is_empty() => {
                self.field.feedback.sound(assets::SFX_EMPTY);
            }
            (Act::Throw, Stroke::Tap) => self.throw(self.aim.cell, self.aim.part, Load::Single),
            (Act::Throw, Stroke::Hold) => self.build_cross(),
        }
    }

    fn mine(&mut self) {
        let chest = self.field.player.chest();
        self.field.feedback.sound(assets::SFX_SWING);
        if let Some(part) = self.part_in_reach() {
            if let Some(spot) = part.spot(&self.enemies) {
                self.field.effects.bolt(chest, spot);
            }
            let damage = self.field.power(PICK_DAMAGE);
            part.strike(chest.at, damage, &mut self.enemies, &mut self.field);
        } else if let Some(cell) = self.aim.dig {
            self.field.effects.bolt(chest, self.field.terrain.surface(cell));
            self.dig(cell);
        }
    }

    fn dig(&mut self, cell: Cell) {
        let field = &mut self.field;
        for _ in 0..field.formulas.hits() {
            let spot = field.terrain.surface(cell);
            let Some(material) = field.terrain.take(cell) else { return };
            field.shatter(spot, material);
            if field.player.stock.push(material) {
                field.effects.haul(spot, field.player.chest(), material);
            } else {
                field.drop_voxel(spot, material);
            }
            if field.player.charge == FULL_CHARGE - 1 {
                field.feedback.sound(assets::SFX_READY);
            }
            field.player.charge = (field.player.charge + 1).min(FULL_CHARGE);
        }
    }

    pub(crate) fn cross_to_dig(&self) -> [Cell; 5] {
        let ahead = Cell::nearest(self.field.player.spot.at + self.aim.way);
        self.aim.dig.unwrap_or(ahead).cross()
    }

    fn mine_cross(&mut self) {
        let cross = self.cross_to_dig();
        self.field.effects.bolt(self.field.player.chest(), self.field.terrain.surface(cross[0]));
        self.field.feedback.sound(assets::SFX_CHAIN);
        self.field.feedback.shake(6);
        for cell in cross {
            self.dig(cell);
        }
        self.chain();
    }

    /// Leaps from part to part, each time to the nearest that it has not hit.
    fn chain(&mut self) {
        let (mut from, mut jump) = (self.field.player.chest(), self.field.formulas.reach());
        let mut struck = [None; CHAIN_LINKS];
        for link in 0..CHAIN_LINKS {
            let nearest = || {
                let live = self.enemies.iter().filter(|enemy| enemy.kind.is_live());
                let parts = live.flat_map(|enemy| {
                    enemy.kind.parts().map(move |part| {
                        (PartRef { enemy: enemy.id(), part }, enemy.kind.spot(enemy.at, part).at)
                    })
                });
                parts
                    .filter(|&(part, at)| {
                        within(at, from.at, jump) && !struck.contains(&Some(part))
                    })
                    .min_by_key(|&(_, at)| apart(at, from.at))
                    .map(|(part, _)| part)
            };
            let Some(part) = self.part_in_reach().filter(|_| link == 0).or_else(nearest) else {
                return;
            };
            let Some(to) = part.spot(&self.enemies) else { return };
            self.field.effects.bolt(from, to);
            let damage = self.field.power(CHAIN_DAMAGE);
            part.strike(from.at, damage, &mut self.enemies, &mut self.field);
            (struck[link], from, jump) = (Some(part), to, CHAIN_JUMP);
        }
    }

    fn throw(&mut self, cell: Cell, mark: Option<PartRef>, load: Load) {
        let field = &mut self.field;
        let Some(material) = field.player.stock.pop() else { return };
        let from = field.player.spot.raised(2);
        let to = field.terrain.surface(cell).raised(fix!(0.5));
        let frames = 7 + ((to.at - from.at).length() * 2).round() as u32;
        Missile::throw(&mut self.missiles, Lob { material, from, to, mark, frames, load });
        field.feedback.sound(assets::SFX_THROW);
    }

    /// As much of the cross as the stock pays for. On the reactor, it is a wall on each side.
    fn build_cross(&mut self) {
        let middle = self.aim.cell;
        for (number, cell) in middle.cross().into_iter().filter(|cell| cell.is_open()).enumerate() {
            self.throw(cell, None, if number == 0 { Load::Heart(middle) } else { Load::Arm });
        }
    }
}
