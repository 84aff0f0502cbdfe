//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::{Name, Seconds};
use v4_field::{Actor, InvalidLevel, Kind, World};

use crate::swing::{Shape, Step};

pub(crate) const BOSS_DAMAGE: &str = "boss-damage";

pub(crate) const PARRY_WINDOW: &str = "parry-window";

const LONGEST_COMBO: usize = 8;
/// Those of a blow that gives none, which are about the sword's own: in metres, and degrees.
const REACH: f32 = 1.1;
const ARC: f32 = 120.0;

/// A duel's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tuning {
    /// The hero's light blow.
    pub(crate) light: Blow,
    /// The hero's heavy blow.
    pub(crate) heavy: Blow,
    /// The light blows that follow the first.
    #[serde(default)]
    pub(crate) combo: Vec<Blow>,
    /// What a heavy blow is after two or more light ones.
    pub(crate) ender: Option<Blow>,
    /// The share of the master's health that a finisher takes.
    pub(crate) finisher: f32,
    /// The posture that a parry takes from a foe.
    pub(crate) parry: f32,
    /// The share of a blow that gets through a parry that came too early.
    pub(crate) block: f32,
    /// All foes', by name. Those that no lesser foe has are the master's.
    pub(crate) attacks: Table<Attack>,
    /// The least and the most time between two of a foe's strings.
    pub(crate) pause: [Seconds; 2],
    /// By kind.
    #[serde(default)]
    pub(crate) lesser: Table<Lesser>,
    /// The master's, after his first.
    #[serde(default)]
    pub(crate) phases: Vec<Phase>,
    /// From how many metres a foe notices the hero. With none, all fight from the start.
    pub(crate) notice: Option<f32>,
}

/// One of the hero's attacks.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Blow {
    /// The health that it takes.
    pub damage: f32,
    /// The posture that it takes.
    pub posture: f32,
    /// In metres from its edge, and degrees. They are for a blow with no `clip`.
    reach: Option<f32>,
    /// How wide it is, in degrees, if it has no `clip`.
    arc: Option<f32>,
    /// The animation whose blade decides what it hits.
    #[serde(default, serialize_with = "v4_core::hashing::any_case")]
    clip: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Attack {
    /// The time until the blow lands.
    pub windup: Seconds,
    /// The time after that until the foe can act.
    pub recovery: Seconds,
    /// The health that it takes.
    pub damage: f32,
    /// In metres from its edge, and degrees.
    pub reach: f32,
    /// How wide it is, in degrees.
    pub arc: f32,
    /// The stroke whose blade hits, in place of the reach and the arc.
    #[serde(default, serialize_with = "v4_core::hashing::any_case")]
    clip: String,
    /// In metres.
    #[serde(default)]
    pub lunge: f32,
    /// It cannot be parried or blocked.
    #[serde(default)]
    pub perilous: bool,
    /// It is used only with less than this share of health.
    #[serde(default = "whole")]
    pub below: f32,
    /// What follows at once. An attack that follows another never opens a string.
    pub then: Option<Name<Attack>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Lesser {
    /// Those that it opens with.
    pub attacks: Vec<Name<Attack>>,
    /// The health that the hero gains as it falls.
    #[serde(default)]
    pub mends: f32,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Phase {
    /// The share of the master's health under which it begins.
    pub below: f32,
    /// How many of the cast's reserves then come. Nothing hurts him while any stands.
    #[serde(default)]
    pub summons: u8,
    /// What his wind-ups and pauses are divided by.
    #[serde(default = "whole")]
    pub haste: f32,
}

fn whole() -> f32 {
    1.0
}

impl Named for Attack {
    const KIND: &'static str = "attack";
}

impl Named for Lesser {
    const KIND: &'static str = "lesser foe";
}

fn shape(clip: &str, reach: f32, arc: f32) -> Shape<'_> {
    Shape { clip: Some(clip).filter(|name| !name.is_empty()), reach, arc }
}

impl Blow {
    pub(crate) fn shape(&self) -> Shape<'_> {
        shape(&self.clip, self.reach.unwrap_or(REACH), self.arc.unwrap_or(ARC))
    }
}

impl Attack {
    pub(crate) fn shape(&self) -> Shape<'_> {
        shape(&self.clip, self.reach, self.arc)
    }
}

fn check_blow(
    world: World<'_>,
    key: &str,
    damage: f32,
    shape: Shape<'_>,
) -> Result<(), InvalidLevel> {
    let stroke = shape.clip.map(|name| world.stroke(name)).transpose();
    stroke.map_err(InvalidLevel::at(format!("{key}.clip")))?;
    let figures = [
        ("damage", damage, 0.0..=10_000.0),
        ("reach", shape.reach, 0.0..=20.0),
        ("arc", shape.arc, 0.0..=360.0),
    ];
    InvalidLevel::check(key, figures)
}

impl Tuning {
    pub(crate) fn blow(&self, step: Step) -> &Blow {
        match step {
            Step::Light(0) => &self.light,
            Step::Light(later) => self.combo.get(usize::from(later) - 1).unwrap_or(&self.light),
            Step::Heavy => &self.heavy,
            Step::Ender => self.ender.as_ref().unwrap_or(&self.heavy),
        }
    }

    pub(crate) fn lesser(&self, actor: &Actor) -> Option<&Lesser> {
        self.lesser.get(actor.kind().cast())
    }

    /// The attacks that a lesser foe, or else the master, can begin a string with.
    pub(crate) fn openers(&self, lesser: Option<&Lesser>) -> impl Iterator<Item = &Name<Attack>> {
        let is_the_masters = |name: &Name<Attack>| {
            self.attacks.iter().all(|(_, attack)| attack.then.as_ref() != Some(name))
                && self.lesser.iter().all(|(_, foe)| !foe.attacks.contains(name))
        };
        let names = self.attacks.iter().map(|(name, _)| name);
        names.filter(move |name| {
            lesser.map_or_else(|| is_the_masters(name), |foe| foe.attacks.contains(name))
        })
    }

    pub(crate) fn check(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        self.check_attacks(world)?;
        self.check_foes(world)?;
        let combo = self.combo.iter().enumerate().map(|(at, blow)| (format!("combo[{at}]"), blow));
        let others = [
            ("light", Some(&self.light)),
            ("heavy", Some(&self.heavy)),
            ("ender", self.ender.as_ref()),
        ];
        let others = others.into_iter().filter_map(|(key, blow)| Some((key.to_owned(), blow?)));
        for (key, blow) in others.chain(combo).map(|(key, blow)| (format!("tuning.{key}"), blow)) {
            check_blow(world, &key, blow.damage, blow.shape())?;
            InvalidLevel::check(&key, [("posture", blow.posture, 0.0..=100.0)])?;
            if !blow.clip.is_empty() && blow.reach.or(blow.arc).is_some() {
                let cause = "a blow with a `clip` hits with its blade, and has no `reach` or `arc`";
                return Err(InvalidLevel::new(key, cause));
            }
        }
        if self.combo.len() > LONGEST_COMBO {
            return Err(InvalidLevel::new(
                "tuning.combo",
                format!("it can have {LONGEST_COMBO} blows at most"),
            ));
        }
        let [least, most] = self.pause.map(|pause| pause.0);
        let figures = [
            ("finisher", self.finisher, 0.0..=1.0),
            ("block", self.block, 0.0..=1.0),
            ("parry", self.parry, 0.0..=100.0),
            ("pause[1]", most, least..=60.0),
            ("notice", self.notice.unwrap_or(1.0), 1.0..=200.0),
        ];
        InvalidLevel::check("tuning", figures)
    }

    fn check_attacks(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        for (name, attack) in self.attacks.iter() {
            let key = format!("tuning.attacks.{name}");
            let then = attack.then.as_ref().map(|next| self.attacks.find(next.as_str()));
            then.transpose().map_err(InvalidLevel::at(format!("{key}.then")))?;
            check_blow(world, &key, attack.damage, attack.shape())?;
            InvalidLevel::check(
                &key,
                [("lunge", attack.lunge, 0.0..=20.0), ("below", attack.below, 0.0..=1.0)],
            )?;
        }
        let cause = "he needs one to open with, which is no other's `then`";
        self.openers(None).next().map(drop).ok_or(InvalidLevel::new("tuning.attacks", cause))
    }

    fn check_foes(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        for (kind, foe) in self.lesser.iter() {
            let key = format!("tuning.lesser.{kind}");
            let known: Result<&Kind, _> = world.level().kinds().find(kind.as_str());
            known.map_err(InvalidLevel::at(&key))?;
            let attacks =
                foe.attacks.iter().try_for_each(|name| self.attacks.find(name.as_str()).map(drop));
            attacks.map_err(InvalidLevel::at(format!("{key}.attacks")))?;
            InvalidLevel::check(&key, [("mends", foe.mends, 0.0..=10_000.0)])?;
        }
        let mut last = 1.0;
        for (index, phase) in self.phases.iter().enumerate() {
            let figures = [("below", phase.below, 0.0..=last), ("haste", phase.haste, 0.25..=4.0)];
            InvalidLevel::check(&format!("tuning.phases[{index}]"), figures)?;
            last = phase.below;
        }
        Ok(())
    }
}
