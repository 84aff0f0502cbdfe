//! Building and reading an ability's steps.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::{Name, Tag};

use super::{Ability, AbilityStep, Channel, Cue, Effect, LaunchKind, Step};
use crate::custom_step::CustomStep;
use crate::setters::setters;
use crate::{Attribute, Formula, Time};

impl Step {
    /// This step, with a value of its own. See [`AbilityStep::with`].
    pub fn with(self, name: &str, value: impl Into<Formula>) -> AbilityStep {
        AbilityStep::from(self).with(name, value)
    }

    /// This step, under a condition. See [`AbilityStep::condition`].
    pub fn condition(self, condition: Formula) -> AbilityStep {
        AbilityStep::from(self).condition(condition)
    }

    /// This step, by chance. See [`AbilityStep::chance`].
    pub fn chance(self, chance: impl Into<Formula>) -> AbilityStep {
        AbilityStep::from(self).chance(chance)
    }

    pub(crate) fn takes_time(&self) -> bool {
        match self {
            Step::Wait(time) | Step::Combo { window: time, .. } => {
                time.0.constant().is_none_or(|time| time > 0.0)
            }
            Step::WaitFor { .. } | Step::Channel(_) | Step::Custom(_) => true,
            Step::Hit(_) | Step::Gain(_) | Step::Hold(_) | Step::Cue(_) | Step::Emit(_) => false,
            Step::Reset(_) | Step::Refund { .. } | Step::Launch { .. } => false,
        }
    }

    /// The effects that it sends or applies.
    pub(super) fn effects(&self) -> &[Name<Effect>] {
        match self {
            Step::Hit(effect) | Step::Gain(effect) | Step::Hold(effect) => {
                std::slice::from_ref(effect)
            }
            Step::Channel(channel) => std::slice::from_ref(&channel.hit),
            Step::Launch { hit, .. } => hit,
            _ => &[],
        }
    }

    /// Its times and costs, each with its path within the step.
    pub(super) fn formulas(&self) -> Vec<(String, &Formula)> {
        fn time<'a>(path: &str, time: &'a Time) -> (String, &'a Formula) {
            (path.into(), &time.0)
        }
        match self {
            Step::Wait(seconds) => vec![time("wait", seconds)],
            Step::WaitFor { timeout: Some(timeout), .. } => vec![time("wait-for.timeout", timeout)],
            Step::Combo { window, .. } => vec![time("combo.window", window)],
            Step::Refund { seconds, .. } => vec![("refund.seconds".into(), seconds)],
            Step::Channel(Channel { every, lasts, cost, .. }) => {
                let costs = cost.iter().map(|(name, cost)| (format!("channel.cost.{name}"), cost));
                let lasts = lasts.iter().map(|lasts| time("channel.lasts", lasts));
                [time("channel.every", every)].into_iter().chain(lasts).chain(costs).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl From<Step> for AbilityStep {
    fn from(action: Step) -> Self {
        AbilityStep { action, with: BTreeMap::new(), condition: None, chance: None }
    }
}

impl AbilityStep {
    /// Sets what the step and its effects read as `caller.<name>`, or as `level` under that name.
    /// `amount` is the amount of a `cue` or an `emit`. In JSON, a map of names to formulas.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Formula>) -> AbilityStep {
        self.with.insert(name.into(), value.into());
        self
    }

    setters! {
        /// Skips the step unless this is true of the caster when its turn comes. In JSON, `if`.
        some condition: Formula;
        /// Takes the step with this chance, from 0 to 1, rolled once for all targets.
        some chance: Formula;
    }

    /// Its values, its condition and its chance, each with its path within the step.
    pub(super) fn qualifiers(&self) -> impl Iterator<Item = (String, &Formula)> {
        (self.with.iter().map(|(name, value)| (format!("with.{name}"), value)))
            .chain(self.condition.iter().map(|condition| ("if".into(), condition)))
            .chain(self.chance.iter().map(|chance| ("chance".into(), chance)))
    }
}

impl Channel {
    /// A channel that sends the effect `hit` at the end of each interval `every`, until the ability
    /// is cancelled. A formula is worked out again for each interval.
    pub fn new(hit: &str, every: impl Into<Time>) -> Channel {
        Channel { hit: hit.into(), every: every.into(), lasts: None, cost: BTreeMap::new() }
    }

    /// Adds a cost that is paid for each hit. The ability is cancelled when the caster cannot pay.
    #[must_use]
    pub fn cost(mut self, attribute: &str, amount: impl Into<Formula>) -> Channel {
        self.cost.insert(attribute.into(), amount.into());
        self
    }

    setters! {
        /// Ends the channel after this long, and goes on to the next step.
        some lasts: Time;
    }
}

/// A step as it is written: the key of one action, beside those that any step can have.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case")]
struct Written {
    /// Sends this effect to the targets.
    hit: Option<Name<Effect>>,
    /// Applies this effect to the pawn itself.
    gain: Option<Name<Effect>>,
    /// Keeps this effect on the pawn until the ability ends.
    hold: Option<Name<Effect>>,
    /// Has the host play this visual or sound.
    cue: Option<Name<Cue>>,
    /// Signals this event on the pawn.
    emit: Option<Tag>,
    /// Waits this long.
    wait: Option<Time>,
    /// Waits for an event.
    wait_for: Option<WaitFor>,
    /// Hits the targets again and again.
    channel: Option<Channel>,
    /// Opens a window in which another press goes on to the next ability.
    combo: Option<Combo>,
    /// Ends this ability's cooldown.
    reset: Option<Name<Ability>>,
    /// Shortens an ability's cooldown.
    refund: Option<Refund>,
    /// Has the host spawn a projectile or an area.
    launch: Option<Launch>,
    /// Runs one of the game's own steps.
    custom: Option<Name<CustomStep>>,
    /// Values that the step's formulas read as `caller.Name`.
    with: BTreeMap<Name<Attribute>, Formula>,
    /// The step is skipped unless this holds.
    r#if: Option<Formula>,
    /// The chance that the step runs, from 0 to 1.
    chance: Option<Formula>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WaitFor {
    /// The event to wait for.
    event: Tag,
    /// The time after which the ability gives up.
    timeout: Option<Time>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Combo {
    /// How long the window is open.
    window: Time,
    /// The ability that follows.
    next: Name<Ability>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Refund {
    /// The ability whose cooldown is shortened.
    ability: Name<Ability>,
    /// By how much.
    seconds: Formula,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Launch {
    /// What the host is to spawn.
    kind: Name<LaunchKind>,
    /// The effects that it sends to what it hits.
    #[serde(default)]
    hit: Vec<Name<Effect>>,
}

impl<'de> Deserialize<'de> for AbilityStep {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let step = Written::deserialize(from)?;
        let actions = [
            step.hit.map(Step::Hit),
            step.gain.map(Step::Gain),
            step.hold.map(Step::Hold),
            step.cue.map(Step::Cue),
            step.emit.map(Step::Emit),
            step.wait.map(Step::Wait),
            step.wait_for.map(|WaitFor { event, timeout }| Step::WaitFor { event, timeout }),
            step.channel.map(Step::Channel),
            step.combo.map(|Combo { window, next }| Step::Combo { window, next }),
            step.reset.map(Step::Reset),
            step.refund.map(|Refund { ability, seconds }| Step::Refund { ability, seconds }),
            step.launch.map(|Launch { kind, hit }| Step::Launch { kind, hit }),
            step.custom.map(Step::Custom),
        ];
        let mut actions = actions.into_iter().flatten();
        match (actions.next(), actions.next()) {
            (Some(action), None) => Ok(AbilityStep {
                action,
                with: step.with,
                condition: step.r#if,
                chance: step.chance,
            }),
            _ => Err(serde::de::Error::custom(
                "expected just one of `hit`, `gain`, `hold`, `cue`, `emit`, `wait`, `wait-for`, \
                 `channel`, `combo`, `reset`, `refund`, `launch`, `custom`",
            )),
        }
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] AbilityStep, Written);
