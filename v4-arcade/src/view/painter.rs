use glam::{IVec2, Vec2};
use v4_core::{Key, Tick, Ticks};
use v4_present::palette::{GOLD, NIGHT};
use v4_present::{Align, Area, Blit, Color, GLYPH, Scene};

use super::art::Art;
use super::costume::Costumes;
use super::pictures::PlacedPicture;
use super::scenery::{PIXEL, Scenery};
use crate::geometry::degrees;
use crate::rules::SpriteRef;
use crate::{Battle, Rules, Stage};

/// A sprite with this many frames has one for each direction.
pub(super) const DIRECTIONS: u32 = 16;

/// Draws things of the world into a scene.
pub(super) struct Painter<'a> {
    pub scene: Scene<'a>,
    pub rules: &'a Rules,
    pub stage: &'a Stage,
    pub art: &'a Art,
    pub scenery: &'a Scenery,
    pub costumes: &'a Costumes,
    /// The top left of the canvas, in pixels from the top left of the stage.
    pub corner: IVec2,
    pub tick: Tick,
}

impl<'a> Painter<'a> {
    pub(super) fn pixel(&self, world: Vec2) -> IVec2 {
        let from_top = Vec2::new(world.x, self.stage.terrain.size.y as f32 - world.y);
        (from_top / PIXEL as f32).round().as_ivec2().saturating_sub(self.corner)
    }

    /// The stage's own clock, for what loops with no beginning.
    pub(super) fn clock(&self) -> Ticks {
        self.tick.since(Tick(0))
    }

    pub(super) fn looping(
        &self,
        name: impl Into<Key<SpriteRef>>,
        age: Ticks,
        at: Vec2,
    ) -> Option<Blit<'a>> {
        self.art.sprite(name).map(|sprite| sprite.blit(sprite.frames_after(age), self.pixel(at)))
    }

    /// As [`looping`](Self::looping), unless the sprite's frames are directions.
    pub(super) fn pointing(
        &self,
        name: impl Into<Key<SpriteRef>>,
        direction: Vec2,
        age: Ticks,
        at: Vec2,
    ) -> Option<Blit<'a>> {
        let sprite = self.art.sprite(name)?;
        let turn =
            (degrees(direction).rem_euclid(360.0) / 360.0 * DIRECTIONS as f32).round() as u32;
        Some(sprite.blit(
            if sprite.frames() == DIRECTIONS { turn } else { sprite.frames_after(age) },
            self.pixel(at),
        ))
    }

    /// One of the map's own pictures, with the point at `anchor` (shares of its size) on `at`.
    pub(super) fn borrowed(&self, picture: PlacedPicture, anchor: Vec2, at: Vec2) -> Blit<'a> {
        let image = self.scenery.picture(picture.id, self.tick);
        picture
            .paint
            .blit(image, self.pixel(at))
            .origin((image.area().size.as_vec2() * anchor).as_ivec2())
    }

    pub(super) fn show(&mut self, blit: Option<Blit<'a>>) {
        blit.into_iter().for_each(|blit| self.scene.image(blit));
    }

    pub(super) fn movers(&mut self) {
        let stage = self.stage;
        for (mover, picture) in stage.terrain.movers.iter().zip(&self.scenery.movers) {
            let offset = mover.offset(self.tick);
            match picture {
                Some(PlacedPicture { id, at, paint }) => {
                    let at = at
                        .saturating_add(offset * IVec2::new(1, -1) / PIXEL)
                        .saturating_sub(self.corner);
                    self.scene.image(paint.blit(self.scenery.picture(*id, self.tick), at));
                }
                None => {
                    let place = mover.start.moved(offset);
                    let area = Area::new(
                        self.pixel(place.min.with_y(place.max.y).as_vec2()),
                        place.size() / PIXEL,
                    );
                    self.scene.fill(area, Color::hex(0x8b93a7));
                }
            }
        }
    }

    pub(super) fn pickups(&mut self, battle: &Battle) {
        for pickup in &battle.pickups {
            let at = pickup.position.as_vec2();
            let own = pickup.placed.and_then(|index| *self.scenery.pickups.get(index)?);
            let Some(kind) = self.rules.pickups.get(pickup.kind) else { continue };
            let weapon = kind.weapon.as_ref().and_then(|name| self.rules.weapons.get(name));
            match (own, &kind.sprite, weapon) {
                (Some(picture), ..) => {
                    self.show(Some(self.borrowed(picture, Vec2::splat(0.5), at)))
                }
                (None, Some(sprite), _) => self.show(self.looping(sprite, self.clock(), at)),
                (None, None, Some(weapon)) => self.badge(weapon.letter(), at),
                (None, None, None) => {}
            }
        }
    }

    fn badge(&mut self, letter: char, at: Vec2) {
        let center = self.pixel(at);
        self.scene.disc(center.as_vec2(), 9.0, GOLD);
        self.scene.disc(center.as_vec2(), 7.5, NIGHT);
        let top = center.saturating_sub(IVec2::Y * GLYPH.y / 2);
        self.scene.text(letter.to_uppercase().to_string(), top, Align::Center, 1, Color::WHITE);
    }

    pub(super) fn projectiles(&mut self, battle: &Battle) {
        for shot in &battle.shots {
            let sprite =
                self.rules.weapons.get(shot.weapon).and_then(|weapon| weapon.sprite.as_ref());
            self.show(
                sprite.and_then(|sprite| {
                    self.pointing(sprite, shot.direction, shot.age, shot.position)
                }),
            );
        }
        for bullet in &battle.bullets {
            let kind = self.rules.bullets.get(bullet.kind);
            self.show(kind.and_then(|kind| {
                self.pointing(&kind.sprite, bullet.velocity, self.clock(), bullet.position)
            }));
        }
    }
}
