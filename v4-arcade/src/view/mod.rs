//! A battle as a picture. Nothing here can change the game.

mod beams;
mod costume;
mod enemies;
mod heroes;
mod noises;
mod readouts;
mod sparks;
mod weather;

use glam::{IVec2, Vec2};
use v4_core::content::UnknownName;
use v4_core::{Key, Tick, Ticks};
use v4_present::{
    Audio, Blit, Livery, Pad, Playable, Readout, Scene, Seat, Sound, Sprite, Tally, Viewer,
};

pub(crate) use self::costume::Dyes;
use self::costume::{Costume, FIGURES};
use self::readouts::Announcer;
use self::sparks::Sparks;
use crate::battle::{Act, Enemy};
use crate::geometry::{HALF_VIEW, PIXEL, degrees};
use crate::stage::{Depth, PictureId};
use crate::{Battle, Bot, Event, Hero, MAX_PLAYERS, Mission, Rules, Stage};

/// A beaten boss burns for this long, so that the smoke has cleared when the stage ends.
const WRECK_TIME: Ticks = Ticks(170);

/// A sprite with this many frames has one for each direction.
const DIRECTIONS: u32 = 16;

/// The sprites that the code draws by name.
pub(crate) fn needed_sprites() -> impl Iterator<Item = String> {
    let poses =
        (0..FIGURES).flat_map(|figure| heroes::POSES.map(|pose| heroes::sprite_name(figure, pose)));
    poses.chain(
        ["flash", "spark", "ricochet", "blast", "blast-big", "dust", "barrier", "warning"]
            .map(String::from),
    )
}

fn wreck(battle: &Battle) -> Option<&Enemy> {
    match &battle.act {
        Act::Finale { since, boss } if battle.tick.since(*since) < WRECK_TIME => boss.as_deref(),
        _ => None,
    }
}

/// What a battle leaves for the eye and the ear: sparks, shake, sounds, and what the heroes wear.
#[derive(Clone, Debug, Default)]
pub struct View {
    sparks: Sparks,
    /// Of the last step.
    sounds: Vec<Key<Sound>>,
    costumes: [Option<Costume>; MAX_PLAYERS as usize],
}

impl View {
    /// A hero that has not been dressed looks as the figure of its seat was drawn.
    fn pose<'a>(&'a self, rules: &'a Rules, seat: Seat, pose: &str) -> Option<&'a Sprite> {
        match self.costumes.get(seat.index())? {
            Some(costume) => costume.pose(pose),
            None => rules.sprite(&*heroes::sprite_name(seat.index() % FIGURES, pose)),
        }
    }
}

/// Draws things of the world into a scene.
struct Painter<'a> {
    scene: Scene<'a>,
    rules: &'a Rules,
    stage: &'a Stage,
    view: &'a View,
    /// The top left of the canvas, in pixels from the top left of the stage.
    corner: IVec2,
    tick: Tick,
}

impl<'a> Painter<'a> {
    fn pixel(&self, world: Vec2) -> IVec2 {
        let from_top = Vec2::new(world.x, self.stage.terrain.size.y as f32 - world.y);
        (from_top / PIXEL as f32).round().as_ivec2().saturating_sub(self.corner)
    }

    /// The stage's own clock, for what loops with no beginning.
    fn clock(&self) -> Ticks {
        self.tick.since(Tick(0))
    }

    fn looping(&self, name: impl Into<Key<Sprite>>, age: Ticks, at: Vec2) -> Option<Blit<'a>> {
        self.rules.sprite(name).map(|sprite| sprite.blit(sprite.frames_after(age), self.pixel(at)))
    }

    /// As [`looping`](Self::looping), unless the sprite's frames are directions.
    fn pointing(
        &self,
        name: impl Into<Key<Sprite>>,
        direction: Vec2,
        age: Ticks,
        at: Vec2,
    ) -> Option<Blit<'a>> {
        let sprite = self.rules.sprite(name)?;
        let turn =
            (degrees(direction).rem_euclid(360.0) / 360.0 * DIRECTIONS as f32).round() as u32;
        Some(sprite.blit(
            if sprite.frames() == DIRECTIONS { turn } else { sprite.frames_after(age) },
            self.pixel(at),
        ))
    }

    /// One of the map's own pictures, with the point at `anchor` (shares of its size) on `at`.
    fn borrowed(&self, picture: PictureId, anchor: Vec2, at: Vec2) -> Blit<'a> {
        let image = self.stage.scenery.picture(picture, self.tick);
        Blit::new(image, self.pixel(at)).origin((image.area().size.as_vec2() * anchor).as_ivec2())
    }

    fn show(&mut self, blit: Option<Blit<'a>>) {
        blit.into_iter().for_each(|blit| self.scene.image(blit));
    }

    fn movers(&mut self) {
        let stage = self.stage;
        for (mover, picture) in stage.terrain.movers.iter().zip(&stage.scenery.movers) {
            let offset = mover.offset(self.tick);
            match picture {
                Some((picture, at)) => {
                    let at = at
                        .saturating_add(offset * IVec2::new(1, -1) / PIXEL)
                        .saturating_sub(self.corner);
                    self.scene.image(Blit::new(stage.scenery.picture(*picture, self.tick), at));
                }
                None => {
                    let place = mover.start.moved(offset);
                    let area = v4_present::Area::new(
                        self.pixel(place.min.with_y(place.max.y).as_vec2()),
                        place.size() / PIXEL,
                    );
                    self.scene.fill(area, v4_present::Color::hex(0x8b93a7));
                }
            }
        }
    }

    fn pickups(&mut self, battle: &Battle) {
        for pickup in &battle.pickups {
            let at = pickup.position.as_vec2();
            let own = pickup.placed.and_then(|index| self.stage.layout.pickups.get(index)?.picture);
            let sprite =
                || self.looping(&self.rules.pickups.get(pickup.kind)?.sprite, self.clock(), at);
            self.show(
                own.map(|picture| self.borrowed(picture, Vec2::splat(0.5), at)).or_else(sprite),
            );
        }
    }

    fn projectiles(&mut self, battle: &Battle) {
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

impl Playable for Battle {
    type View = View;
    type Bot = Bot;

    fn observe(&self, mission: &Mission, events: &[Event], view: &mut View) {
        view.sparks.observe(self, &mission.rules, events);
        view.sounds.clear();
        for sound in events.iter().filter_map(|event| noises::of(self, mission, event)) {
            if !view.sounds.contains(&sound) {
                view.sounds.push(sound);
            }
        }
    }

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, mission: &Mission, cheat: &v4_core::cheats::Invocation) {
        self.carry_out(mission, cheat);
    }

    fn hear(&self, mission: &Mission, view: &View) -> Audio {
        mission.rules.sounds.audio(noises::song(self, mission), view.sounds.iter().copied())
    }

    fn dress(
        &self,
        mission: &Mission,
        view: &mut View,
        seat: Seat,
        livery: Livery,
    ) -> Option<Sprite> {
        let costume =
            view.costumes.get_mut(seat.index())?.insert(Costume::new(&mission.rules, livery));
        costume.pose("run").cloned()
    }

    fn draw<'a>(&self, mission: &'a Mission, view: &'a View, viewer: Viewer<'_>) -> Scene<'a> {
        let (rules, stage) = (&*mission.rules, &*mission.stage);
        let scene = Scene::new(stage.scenery.background);
        let mut painter =
            Painter { scene, rules, stage, view, corner: IVec2::ZERO, tick: self.tick };
        painter.corner = painter.pixel(self.view + HALF_VIEW * Vec2::new(-1.0, 1.0));
        painter.corner =
            view.sparks.shaken(painter.corner, stage.terrain.size / PIXEL, viewer.shake);
        stage.scenery.draw(&mut painter.scene, Depth::Behind, painter.corner, self.tick);
        painter.movers();
        painter.enemies(self);
        painter.pickups(self);
        self.heroes.iter().rev().for_each(|hero| painter.hero(hero));
        stage.scenery.draw(&mut painter.scene, Depth::InFront, painter.corner, self.tick);
        painter.weather();
        painter.sparks(viewer.words);
        // Last, so that nothing hides what can kill.
        painter.beams(self);
        painter.projectiles(self);
        painter.scene
    }

    fn readout<'a>(
        &self,
        mission: &'a Mission,
        view: &'a View,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        let announcer = Announcer { mission, view, words: viewer.words };
        match seat {
            Some(seat) => announcer.of_hero(self.heroes.get(seat.index())?, name),
            None => announcer.of_battle(self, name),
        }
    }

    fn tally(&self, mission: &Mission) -> Tally {
        let (mut tally, routes) = (Tally::default(), &mission.stage.layout.routes);
        tally.deaths = self.heroes.iter().map(Hero::deaths).sum();
        tally.score = self.heroes.iter().map(Hero::score).fold(0, u64::saturating_add);
        tally.routes = self
            .routes_taken
            .iter()
            .filter_map(|index| Some(routes.get(*index)?.0.clone()))
            .collect();
        tally.warnings = mission.stage.warnings().iter().map(ToString::to_string).collect();
        tally.carried = self.heroes.iter().map(|hero| hero.carried(&mission.rules)).collect();
        tally.difficulty = self.difficulty();
        tally
    }

    fn bot(&self, mission: &Mission, route: Option<&str>) -> Result<Bot, UnknownName> {
        Bot::new(mission, route)
    }

    fn bot_pad(&self, mission: &Mission, bot: &mut Bot, seat: Seat) -> Pad {
        bot.pad(mission, self, seat)
    }
}
