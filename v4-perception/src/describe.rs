//! What an observer perceives, for a debugger.

use glam::Vec3;
use v4_core::inspect::{Form, Panel, Row, Shape, Tone};

use crate::{Alertness, EntityId, Mind, Perception, Sense, Space, Surroundings};

impl Sense {
    /// What an observer did to know of something, as in "saw the spy".
    pub fn verb(self) -> &'static str {
        match self {
            Sense::Sight => "saw",
            Sense::Hearing => "heard",
            Sense::Gunfire => "heard a shot by",
            Sense::Damage => "was hurt by",
            Sense::Touch => "was touched by",
            Sense::Alert => "was told by an ally of",
        }
    }
}

impl Alertness {
    /// The tone in which a debugger shows an observer who is this alert.
    pub fn tone(self) -> Tone {
        match self {
            Alertness::Calm => Tone::Plain,
            Alertness::Hostile => Tone::Danger,
            _ => Tone::Warning,
        }
    }
}

impl<E: EntityId> Mind<E> {
    /// The observer's two cones, on the layer `cones`; a line to each target that it sees, on
    /// `sight`; and a ring for each other one that it remembers, on `last known places`.
    pub fn shapes(&self) -> Vec<Shape> {
        let y_up = |point| self.space().convert(point, Space::YUp);
        let (eyes, facing) = (y_up(self.position()), y_up(self.facing()).into());
        let senses = self.senses();
        let cones = [senses.focus, senses.periphery].into_iter().filter(|cone| cone.range() > 0.0);
        let cones = cones.map(|cone| {
            let form = Form::Cone { facing, range: cone.range(), degrees: cone.degrees() };
            Shape::new("cones", form, [eyes])
        });
        let targets = self.memories().map(|memory| match memory.is_seen {
            true => Shape::new("sight", Form::Line, [eyes, y_up(memory.position)]),
            false => Shape::circle("last known places", y_up(memory.position), 0.5),
        });
        cones.chain(targets).map(|shape| shape.tone(self.alertness().tone())).collect()
    }

    /// What last raised the observer's suspicion, as in "saw the spy at (3.0, 1.6, 4.5)". `None`
    /// once it has no suspicion.
    pub fn describe_lead(&self, name_of: &dyn Fn(E) -> String) -> Option<String> {
        let (position, source) = self.lead?;
        let Vec3 { x, y, z } = self.space().convert(position, Space::YUp);
        let what = match source.and_then(|source| self.memory(source)) {
            Some(memory) => format!("{} {}", memory.sense.verb(), name_of(memory.target)),
            None => "noticed something".into(),
        };
        Some(format!("{what} at ({x:.1}, {y:.1}, {z:.1})"))
    }
}

impl<E: EntityId> Perception<E> {
    /// An observer's alertness and what raised it, why it does or does not see each target, and what
    /// it remembers. `name_of` says what to call a target. This casts rays, as
    /// [`explain`](Self::explain) does.
    pub fn describe(
        &self,
        observer: E,
        world: &impl Surroundings,
        name_of: &dyn Fn(E) -> String,
    ) -> Option<Panel> {
        let mind = self.observer(observer)?;
        let alertness = Row::new("Alertness", format!("{:?}", mind.alertness()));
        let mut rows = vec![
            alertness.tone(mind.alertness().tone()),
            Row::new("Suspicion", mind.suspicion())
                .why(mind.describe_lead(name_of).unwrap_or_default()),
        ];
        let in_reach = self.targets.0.iter().filter(|(target, placed)| {
            let is_near = placed.position.distance(mind.position()) <= 1.5 * mind.senses().reach();
            *target != observer && (is_near || mind.memory(*target).is_some())
        });
        for (target, _) in in_reach {
            let Ok(verdict) = self.explain(observer, *target, world) else { continue };
            let (state, tone) = match mind.memory(*target) {
                Some(memory) if memory.is_seen => ("seen".into(), Tone::Warning),
                Some(memory) => {
                    let sense = format!("{:?}", memory.sense).to_lowercase();
                    (format!("known by {sense}, {:.1} s ago", memory.age.0), Tone::Plain)
                }
                None => ("unknown".into(), Tone::Muted),
            };
            rows.push(Row::new(name_of(*target), state).why(verdict.to_string()).tone(tone));
        }
        Some(Panel::new("Perception", rows))
    }
}
