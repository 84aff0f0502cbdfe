//! A battle for a debugger: its stage, its heroes and enemies, and its events.

use glam::{IVec2, Vec2};
use v4_core::inspect::{
    Description, Entity, Form, Handle, LogEntry, Panel, Plane, Position, Row, Shape, Tone,
};
use v4_core::{Id, Seat};
use v4_input::Button;

use crate::geometry::Rect;
use crate::state::Enemy;
use crate::terrain::Material;
use crate::{Battle, Event, Harm, Hero, Mission};

/// The size of a shot's dot, in world units.
const DOT: f32 = 6.0;
const PLATFORMS: &str = "platforms and ladders";
const BUTTONS: [(Button, &str); 3] =
    [(Button::Primary, "fire"), (Button::Secondary, "jump"), (Button::Modifier, "stand and aim")];

impl Battle {
    pub(crate) fn describe_battle(&self, mission: &Mission, description: &mut Description) {
        let (rules, terrain) = (&mission.rules, &mission.stage.terrain);
        let revision = v4_core::StateHash::of(&mission.stage.stamp).bits();
        description.update_map(revision, |map| {
            map.plane = Plane::Side;
            map.shapes.extend(terrain.blocks.iter().map(|(area, material)| {
                let (layer, tone) = match material {
                    Material::Solid => ("ground", Tone::Plain),
                    Material::OneWay | Material::Ladder => (PLATFORMS, Tone::Muted),
                    Material::Hazard => ("hazards", Tone::Danger),
                    Material::Zone(_) => ("ice, wind and springs", Tone::Friend),
                };
                Shape::new(layer, Form::Polygon, corners(*area)).tone(tone)
            }));
            let kinds = rules.enemies.names().chain(rules.bullets.names());
            let items = rules.weapons.names().chain(rules.pickups.names());
            map.names = kinds.chain(items).chain(rules.gameplay.names()).map(Into::into).collect();
        });
        for hero in &self.heroes {
            describe_hero(hero, mission, description);
        }
        for (id, enemy) in self.enemies.iter() {
            describe_enemy(id, enemy, mission, description);
        }
        let dots = Form::Dots { radius: DOT };
        description.shapes.extend([
            Shape::new("shots", dots, self.shots().map(point)).tone(Tone::Friend),
            Shape::new("shots", dots, self.bullets().map(point)).tone(Tone::Danger),
        ]);
        description.shapes.extend(terrain.movers.iter().map(|mover| {
            let area = mover.start.moved(mover.offset(self.tick));
            Shape::new(PLATFORMS, Form::Polygon, corners(area)).tone(Tone::Muted)
        }));
    }
}

fn describe_hero(hero: &Hero, mission: &Mission, description: &mut Description) {
    let (rules, handle) = (&mission.rules, handle_of(hero.seat()));
    let tone = if hero.is_playing() { Tone::Friend } else { Tone::Muted };
    let body = hero.body.hurt_box(&rules.tuning.movement);
    description.entities.push(entity(handle, player(hero.seat()), body, tone));
    description.add_panels(handle, || {
        let weapon = hero.weapon().and_then(|key| rules.weapons.entry(key));
        let held = BUTTONS.into_iter().filter(|(button, _)| hero.pad.holds(*button));
        let held = Vec::from_iter(held.map(|(_, name)| name)).join(", ");
        let rows = [
            Row::new("Stick", format!("{:.1}", hero.pad.stick())),
            Row::new("Buttons", if held.is_empty() { "none" } else { &held }),
            Row::new("Stance", format!("{:?}", hero.stance())),
            Row::new("Weapon", weapon.map_or("its own", |(name, _)| name.as_str())),
            Row::new("Score", hero.score() as f32),
        ];
        [Panel::new("Body", rows)].into_iter().chain(hero.pawn().describe(&rules.gameplay, &player))
    });
}

fn describe_enemy(id: Id<Enemy>, enemy: &Enemy, mission: &Mission, description: &mut Description) {
    let Some((name, kind)) = mission.rules.enemies.entry(enemy.kind) else { return };
    let (index, generation): (u32, u32) = id.into();
    // Above those of the seats.
    let handle = Handle((u64::from(generation) + 1) << u32::BITS | u64::from(index));
    let tone = if enemy.is_hidden { Tone::Muted } else { Tone::Foe };
    description.entities.push(entity(handle, format!("{name} {index}"), enemy.body(kind), tone));
    description.add_panels(handle, || {
        let rows = [
            Row::new("Health", enemy.health as f32).why(format!("of {}", enemy.full_health)),
            Row::new("Phase", enemy.phase as f32 + 1.0),
            Row::new("Can be hurt", if enemy.is_guarded { "no" } else { "yes" }),
            Row::new("Gun", format!("{:?}", enemy.gun.phase)),
        ];
        [Panel::new("Enemy", rows)]
    });
}

fn entity(handle: Handle, name: String, body: Rect, tone: Tone) -> Entity {
    let radius = body.size().min_element() as f32 / 4.0;
    let mut entity = Entity::new(handle, name).at(point(body.center()), radius).tone(tone);
    entity.shapes.push(Shape::new("hit boxes", Form::Polygon, corners(body)).tone(tone));
    entity
}

/// `None` for the events whose own fields say it all.
pub(crate) fn describe_event(event: &Event) -> Option<LogEntry> {
    let entry = |kind: &str, seat: Seat, rest: &str| {
        LogEntry::new(kind, format!("{} {rest}", player(seat))).about(handle_of(seat))
    };
    let placed = |kind: &str, what: &str, at: Vec2| {
        LogEntry::new(kind, format!("{what} at ({:.0}, {:.0})", at.x, at.y))
    };
    Some(match event {
        Event::Fired { seat, .. } => entry("Fired", *seat, "fires").tone(Tone::Muted),
        Event::Jumped { seat, .. } => entry("Jumped", *seat, "jumps"),
        Event::Landed { seat, .. } => entry("Landed", *seat, "lands"),
        Event::Returned { seat, .. } => entry("Returned", *seat, "is back in play"),
        Event::Harmed { seat, by } => {
            let what = match by {
                Harm::Enemy(kind) => format!("is hit by the enemy `{kind}`"),
                Harm::Bullet(kind) => format!("is hit by the bullet `{kind}`"),
                Harm::Hazard => "touches a hazard".into(),
                Harm::Pit => "falls out of the stage".into(),
            };
            entry("Hit", *seat, &what).tone(Tone::Danger)
        }
        Event::HeroHit { seat, hit: crate::Hit::Fatal, .. } => {
            entry("Down", *seat, "dies").tone(Tone::Danger)
        }
        Event::HeroHit { seat, .. } => entry("Hit", *seat, "spends the extra hit"),
        Event::LivesChanged { seat, old, new } => {
            entry("Lives", *seat, &format!("goes from {old} lives to {new}"))
        }
        Event::Struck { at } => placed("Struck", "a shot hurts an enemy", *at).tone(Tone::Muted),
        Event::Deflected { at } => placed("Deflected", "a shot is stopped", *at).tone(Tone::Muted),
        Event::EnemyFired { at } => placed("Fired", "an enemy fires", *at).tone(Tone::Muted),
        Event::Destroyed { at, .. } => placed("Destroyed", "an enemy is destroyed", *at),
        Event::Collected { seat, title, .. } => {
            entry("Collected", *seat, &format!("takes {}", title.as_deref().unwrap_or("a pickup")))
        }
        _ => return None,
    })
}

fn handle_of(seat: Seat) -> Handle {
    Handle(seat.index() as u64)
}

fn player(seat: Seat) -> String {
    format!("Player {seat}")
}

fn point(at: Vec2) -> Position {
    [at.x, at.y, 0.0]
}

fn corners(Rect { min, max }: Rect) -> [Position; 4] {
    [min, IVec2::new(max.x, min.y), max, IVec2::new(min.x, max.y)].map(|at| point(at.as_vec2()))
}
