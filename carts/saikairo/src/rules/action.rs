//! Mining and throwing, tapped and held.

use kyotai::prelude::*;

use super::aim::PartRef;
use super::hands::Stroke;
use super::missile::{Load, Lob, Missile};
use super::player::Act;
use super::{Cell, World, apart, within};
use crate::assets;

pub(crate) const REST_FRAMES: u8 = 16;
const OVERDRIVE_REST_FRAMES: u8 = 11;
pub(crate) const PICK_DAMAGE: i32 = 3;
pub(crate) const CHAIN_LINKS: usize = 5;
const CHAIN_DAMAGE: i32 = 4;
const CHAIN_JUMP: Fix = fix!(2.2);

impl World {
    pub(super) fn use_hands(&mut self, who: usize) {
        let is_overdriven = self.field.is_overdriven();
        let player = &mut self.field.players[who];
        if player.rest_frames > 0 {
            return;
        }
        let mined = player.mine.take().map(|stroke| (Act::Swing, stroke));
        let Some((act, stroke)) = mined.or_else(|| Some((Act::Throw, player.throw.take()?))) else {
            return;
        };
        player.act = act;
        player.rest_frames = if is_overdriven { OVERDRIVE_REST_FRAMES } else { REST_FRAMES };
        let aim = player.aim;
        match (act, stroke) {
            (Act::Swing, Stroke::Tap) => self.mine(who),
            (Act::Swing, Stroke::Hold) => self.mine_cross(who),
            (Act::Throw, _) if player.stock.voxels().is_empty() => {
                self.field.feedback.sound(assets::SFX_EMPTY);
            }
            (Act::Throw, Stroke::Tap) => self.throw(who, aim.cell, aim.part, Load::Single),
            (Act::Throw, Stroke::Hold) => self.build_cross(who),
        }
    }

    fn mine(&mut self, who: usize) {
        let chest = self.field.players[who].chest();
        self.field.feedback.sound(assets::SFX_SWING);
        if let Some(part) = self.part_in_reach(who) {
            if let Some(spot) = part.spot(&self.enemies) {
                self.field.effects.bolt(chest, spot);
            }
            let damage = self.field.power(PICK_DAMAGE);
            part.strike(chest.at, damage, &mut self.enemies, &mut self.field);
        } else if let Some(cell) = self.field.players[who].aim.dig {
            self.field.effects.bolt(chest, self.field.terrain.surface(cell));
            self.dig(who, cell);
        }
    }

    fn dig(&mut self, who: usize, cell: Cell) {
        let field = &mut self.field;
        for _ in 0..field.formulas.hits() {
            let spot = field.terrain.surface(cell);
            let Some(material) = field.terrain.take(cell) else { return };
            field.shatter(spot, material);
            if field.players[who].stock.push(material) {
                field.effects.haul(spot, field.players[who].chest(), material);
            } else {
                field.drop_voxel(spot, material);
            }
            field.reap(spot, material);
        }
    }

    pub(crate) fn cross_to_dig(&self, who: usize) -> [Cell; 5] {
        let player = &self.field.players[who];
        let ahead = Cell::nearest(player.spot.at + player.aim.way);
        player.aim.dig.unwrap_or(ahead).cross()
    }

    fn mine_cross(&mut self, who: usize) {
        let cross = self.cross_to_dig(who);
        self.field
            .effects
            .bolt(self.field.players[who].chest(), self.field.terrain.surface(cross[0]));
        self.field.feedback.sound(assets::SFX_CHAIN);
        self.field.feedback.shake(6);
        for cell in cross {
            self.dig(who, cell);
        }
        self.chain(who);
    }

    /// Leaps from part to part, each time to the nearest that it has not hit.
    fn chain(&mut self, who: usize) {
        let (mut from, mut jump) = (self.field.players[who].chest(), self.field.formulas.reach());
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
            let Some(part) = self.part_in_reach(who).filter(|_| link == 0).or_else(nearest) else {
                return;
            };
            let Some(to) = part.spot(&self.enemies) else { return };
            self.field.effects.bolt(from, to);
            let damage = self.field.power(CHAIN_DAMAGE);
            part.strike(from.at, damage, &mut self.enemies, &mut self.field);
            (struck[link], from, jump) = (Some(part), to, CHAIN_JUMP);
        }
    }

    fn throw(&mut self, who: usize, cell: Cell, mark: Option<PartRef>, load: Load) {
        let field = &mut self.field;
        let Some(material) = field.players[who].stock.pop() else { return };
        let from = field.players[who].spot.raised(2);
        let to = field.terrain.surface(cell).raised(fix!(0.5));
        let frames = 7 + ((to.at - from.at).length() * 2).round() as u32;
        Missile::throw(&mut self.missiles, Lob { material, from, to, mark, frames, load });
        field.feedback.sound(assets::SFX_THROW);
    }

    /// As much of the cross as the stock pays for. On the reactor, it is a wall on each side.
    fn build_cross(&mut self, who: usize) {
        let middle = self.field.players[who].aim.cell;
        for (number, cell) in middle.cross().into_iter().filter(|cell| cell.is_open()).enumerate() {
            self.throw(who, cell, None, if number == 0 { Load::Heart(middle) } else { Load::Arm });
        }
    }
}
