//! Every rule that a library of takedowns can break.

use std::collections::BTreeSet;
use std::mem::discriminant;

use super::library::Noise;
use super::{Condition, Library, Takedown};
use crate::content::{Document, Findings};

const MAX_TAKEDOWNS: usize = 256;
/// In seconds, and in metres.
const MAX_SECONDS: f32 = 60.0;
const MAX_DISTANCE: f32 = 10.0;

impl Library {
    pub(super) fn findings(&self, file: &Document) -> Findings {
        let (mut found, Noise { silent, quiet, loud }) = (Findings::default(), self.0.noise);
        if !(0.0 <= silent && silent < quiet && quiet < loud && loud.is_finite()) {
            found.push(
                file.error(
                    "noise",
                    "it must rise from silent, at 0 or more, through quiet to loud",
                ),
            );
        }
        if !(1..=MAX_TAKEDOWNS).contains(&self.takedowns().len()) {
            return file.error("takedowns", format!("there must be 1 to {MAX_TAKEDOWNS}")).into();
        }
        let (mut ids, mut clips) = (BTreeSet::new(), BTreeSet::new());
        for (at, takedown) in self.takedowns().iter().enumerate() {
            let mut unless = |holds: bool, key: &str, cause: &str| {
                if !holds {
                    found.push(file.error(
                        &format!("takedowns[{at}].{key}"),
                        format!("{}: {cause}", takedown.id),
                    ));
                }
            };
            unless(ids.insert(&takedown.id), "id", "the id is taken");
            for (key, clip) in [
                ("clips.attacker", &takedown.clips.attacker),
                ("clips.victim", &takedown.clips.victim),
            ] {
                unless(!clip.trim().is_empty(), key, "it names no clip");
                unless(
                    clips.insert(clip.trim().to_lowercase()),
                    key,
                    "that clip is in use already",
                );
            }
            takedown.check(unless);
        }
        found
    }
}

impl Takedown {
    fn check(&self, mut unless: impl FnMut(bool, &str, &str)) {
        let is_up_to = |value: f32, most: f32| value > 0.0 && value <= most;
        unless(
            is_up_to(self.seconds.0, MAX_SECONDS),
            "seconds",
            &format!("it must be above 0, and at most {MAX_SECONDS}"),
        );
        unless(
            is_up_to(self.reach, MAX_DISTANCE),
            "reach",
            &format!("it must be above 0, and at most {MAX_DISTANCE} m"),
        );
        unless(!self.clips.sync.trim().is_empty(), "clips.sync", "it names no marker");
        unless(!self.abilities.is_empty(), "abilities", "it is used in no cell");
        for (cell, ability) in &self.abilities {
            unless(!ability.trim().is_empty(), &format!("abilities.{cell}"), "it names no ability");
        }
        for (at, need) in self.needs.iter().enumerate() {
            let key = format!("needs[{at}]");
            unless(
                self.needs[..at].iter().all(|it| discriminant(it) != discriminant(need)),
                &key,
                "it has such a condition already",
            );
            match *need {
                Condition::RearArc(arc) => {
                    unless(is_up_to(arc, 360.0), &key, "an arc is above 0, and at most 360°")
                }
                Condition::Liquid(far) | Condition::Ledge(far) => unless(
                    is_up_to(far, MAX_DISTANCE),
                    &key,
                    &format!("a distance is above 0, and at most {MAX_DISTANCE} m"),
                ),
                Condition::Seated => {}
            }
        }
    }
}
