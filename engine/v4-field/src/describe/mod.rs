//! A mission for a debugger: its map, its actors and its events, by name.

mod events;
mod map;

use v4_behavior::TargetId;
use v4_core::Seconds;
use v4_core::inspect::{Description, Detail, Entity, Handle, Panel, Row, Shape, Tone};

use crate::{Actor, ActorId, Life, Side, World, WorldMut, at_height};

/// The mission as a whole. No actor has this number.
const MISSION: Handle = Handle(u32::MAX as u64 + 1);

impl From<ActorId> for Handle {
    fn from(id: ActorId) -> Handle {
        Handle(id.0.into())
    }
}

impl World<'_> {
    /// What a debugger calls an actor: `Player 1`, or its kind and number, as in `guard 7`.
    pub fn name_of(self, id: ActorId) -> String {
        let kind = self.actor(id).and_then(|actor| self.level().kinds().entry(actor.kind));
        match (self.seat_of(id), kind) {
            (Some(seat), _) => format!("Player {seat}"),
            (None, Some((kind, _))) => format!("{kind} {}", id.0),
            (None, None) => format!("actor {}", id.0),
        }
    }

    /// Calls `work` with a copy of the field that it may change, as the host of a brain needs even
    /// to [explain](v4_behavior::Brain::explain) it.
    pub fn on_a_copy<T>(self, work: impl FnOnce(&mut WorldMut<'_>) -> T) -> T {
        work(&mut WorldMut::new(&mut self.field.clone(), self.rules))
    }

    /// `knobs` are the names of the director's.
    pub(crate) fn describe(self, knobs: &[&str], description: &mut Description) {
        self.describe_map(description);
        description.entities.extend(self.actors().iter().map(|actor| self.entity(actor)));
        description.entities.push(Entity::new(MISSION, "The mission"));
        description.add_panels(MISSION, || [self.describe_mission(knobs)]);
        let devices = self.field.devices.iter();
        description.shapes.extend(devices.map(|device| {
            Shape::circle("gadgets", device.position(), 0.3).tone(tone_of(device.side))
        }));
        if description.detail != Detail::None {
            self.on_a_copy(|copy| {
                for actor in self.actors() {
                    description.add_panels(actor.id(), || self.panels(actor, copy));
                }
            });
        }
    }

    fn entity(self, actor: &Actor) -> Entity {
        let mut entity = Entity::new(actor.id(), self.name_of(actor.id()))
            .at(actor.feet(), actor.radius)
            .facing(at_height(actor.facing, 0.0))
            .tone(if actor.is_up() { tone_of(actor.side) } else { Tone::Muted });
        if let Some(mind) = self.mind(actor) {
            entity.shapes = mind.shapes();
            entity.shapes.extend(actor.sentry.as_ref().and_then(|own| own.character.shape()));
        }
        entity
    }

    fn panels(self, actor: &Actor, copy: &mut WorldMut<'_>) -> Vec<Panel> {
        let mut panels = vec![self.describe_body(actor)];
        panels.extend(self.describe_senses(actor.id()));
        if actor.is_up() && actor.sentry.is_some() {
            let name_of = |target: TargetId| self.name_of(ActorId(u64::from(target) as u32));
            panels
                .extend(copy.explain_brain(actor.id()).iter().flat_map(|it| it.describe(&name_of)));
            panels.extend(
                self.schedule(actor).map(|(character, routine)| character.describe(routine)),
            );
        }
        panels.extend(actor.pawn.describe(self.gameplay(), &|id| self.name_of(id)));
        panels
    }

    fn describe_body(self, actor: &Actor) -> Panel {
        let life = match actor.life {
            Life::Up => Row::new("Life", "on its feet"),
            Life::Senseless(_) => Row::new("Life", "unconscious").tone(Tone::Warning),
            Life::Dead => Row::new("Life", "dead").tone(Tone::Danger),
        };
        let mut rows = vec![life];
        if actor.side == Side::Friend && self.field.perception.observers().next().is_some() {
            let light = self.level().light(actor.square());
            rows.push(Row::new("Light", light).why("0 is dark, and 1 daylight"));
            rows.push(Row::new("Exposure", actor.exposure).why("0 is hidden, and 1 in plain view"));
        }
        rows.extend(actor.disguise.iter().map(|worn| Row::new("Disguise", worn.as_str())));
        rows.extend(actor.load.map(|load| Row::new("Dragging", self.name_of(load))));
        let target = self.target(actor, Seconds(0.0));
        rows.extend(target.map(|target| Row::new("Target", self.name_of(target.id()))));
        Panel::new("Body", rows)
    }

    fn describe_mission(self, knobs: &[&str]) -> Panel {
        let field = self.field;
        let mut rows =
            vec![Row::new("Score", field.score as f32), Row::new("Deaths", field.deaths as f32)];
        if let Some(directing) = &field.directing {
            let level = f32::from(directing.director.level());
            rows.push(Row::new("Director's level", level).why("above 0 is harder"));
            rows.extend(knobs.iter().map(|knob| Row::new(*knob, self.knob(knob)).depth(1)));
        }
        Panel::new("Mission", rows)
    }
}

fn tone_of(side: Side) -> Tone {
    if side == Side::Friend { Tone::Friend } else { Tone::Foe }
}
