//! What a hit did, and how it came to that.

use std::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::inspect::{Row, Tone};
use v4_core::{Name, Printable, Tag};

use crate::wording::{name_in, short};
use crate::{Cause, Definitions, HitKind, HitStage};

/// Damage or healing that has passed through its [stages](HitStage).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit<E> {
    pub(crate) kind: HitKind,
    pub(crate) target: E,
    pub(crate) cause: Cause<E>,
    pub(crate) sent: f32,
    pub(crate) absorbed: f32,
    pub(crate) excess: f32,
    pub(crate) is_fatal: bool,
    /// The amount after each stage that applied.
    pub(crate) after: ThinVec<f32>,
}

impl<E: Copy> Hit<E> {
    /// Whether it is damage or healing.
    pub fn kind(&self) -> HitKind {
        self.kind
    }

    /// The id of the pawn that was hit.
    pub fn target(&self) -> E {
        self.target
    }

    /// Its source, effect, ability and tags.
    pub fn cause(&self) -> &Cause<E> {
        &self.cause
    }

    /// The health that it took or restored.
    pub fn amount(&self) -> f32 {
        self.cause.amount
    }

    /// The effect's own amount, before any stage.
    pub fn sent(&self) -> f32 {
        self.sent
    }

    /// What shields took of it.
    pub fn absorbed(&self) -> f32 {
        self.absorbed
    }

    /// Its overkill or overhealing: what was left when health reached its bound.
    #[doc(alias = "overkill", alias = "overheal")]
    pub fn excess(&self) -> f32 {
        self.excess
    }

    /// Whether it killed its target.
    pub fn is_fatal(&self) -> bool {
        self.is_fatal
    }
}

impl<E> Hit<E> {
    /// The hit stage by stage. Pass the definitions that it was made with.
    pub fn explain(&self, definitions: &Definitions) -> HitExplanation {
        let effect = definitions.effects.get(self.cause.effect);
        let met = effect.map_or(0, |effect| effect.stages) | self.cause.stages;
        let (mut so_far, mut amounts) = (self.sent, self.after.iter().copied());
        let stages = definitions.pipeline.stages(self.kind, met).map(|(bit, stage)| {
            let after = if self.cause.stages & bit == 0 { None } else { amounts.next() };
            let before = so_far;
            so_far = after.unwrap_or(before);
            StageResult { stage: stage.name.clone(), before, after }
        });
        HitExplanation {
            stages: stages.collect(),
            effect: name_in(&definitions.effects, self.cause.effect).into(),
            kind: self.kind,
            damage_type: effect.and_then(|effect| effect.damage_type.clone()),
            sent: self.sent,
            amount: self.cause.amount,
            excess: self.excess,
        }
    }
}

impl<E: Debug> Hit<E> {
    /// The hit as one line: `Cleave: 48 Fire damage to 7, Critical; 30 absorbed by Barrier`. The
    /// wording may change between releases.
    pub fn display(&self, definitions: &Definitions) -> impl Display {
        Printable(fmt::from_fn(move |to| {
            let told = self.explain(definitions);
            write!(to, "{}: {} to {:?}", told.effect, told.quantity(told.amount), self.target)?;
            let applied = || definitions.pipeline.stages(self.kind, self.cause.stages);
            for tag in applied().filter_map(|(_, stage)| stage.tag.as_ref()) {
                write!(to, ", {tag}")?;
            }
            let changes = told.stages.iter().filter_map(|step| Some(step.before - step.after?));
            for ((_, stage), taken) in applied().zip(changes) {
                if stage.absorb.is_some() {
                    write!(to, "; {} absorbed by {}", short(taken), stage.name)?;
                }
            }
            told.write_excess(to)
        }))
    }
}

/// A [`Hit`] stage by stage. It displays as a line for each:
///
/// ```text
/// Blast: 40 Fire damage
///   Critical: does not apply
///   Fire resistance: 40 → 30
///   health: −30
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HitExplanation {
    /// The name of the effect.
    pub effect: String,
    /// Whether it is damage or healing.
    pub kind: HitKind,
    /// The effect's type.
    pub damage_type: Option<Tag>,
    /// The amount before any stage.
    pub sent: f32,
    /// Each stage that is for hits of this type, in order.
    pub stages: Vec<StageResult>,
    /// The health that was taken or restored.
    pub amount: f32,
    /// The overkill or overhealing.
    pub excess: f32,
}

/// One stage's part in a [`HitExplanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StageResult {
    /// The stage's name.
    pub stage: Name<HitStage>,
    /// The amount that came to the stage.
    pub before: f32,
    /// The amount that left it; `None` if the stage did not apply.
    pub after: Option<f32>,
}

impl HitExplanation {
    /// The amount that was sent, what each stage made of it, and what came through, for a debugger.
    pub fn describe(&self) -> Vec<Row> {
        let sent = Row::new(&self.effect, self.sent).why(self.quantity(self.sent) + " sent");
        let applied = self.stages.iter().filter_map(|StageResult { stage, before, after }| {
            let after = (*after)?;
            let factor =
                (*before != 0.0).then(|| format!(", which is × {}", short(after / before)));
            let why = format!("from {}{}", short(*before), factor.unwrap_or_default());
            Some(Row::new(stage.as_str(), after).why(why).depth(1))
        });
        let (noun, _, excess) = self.words();
        let mut rows = Vec::from_iter([sent].into_iter().chain(applied));
        rows.push(Row::new(format!("{noun} taken"), self.amount));
        rows.extend((self.excess > 0.0).then(|| Row::new(excess, self.excess)));
        let skipped = self.stages.iter().filter(|result| result.after.is_none());
        let skipped = Vec::from_iter(skipped.map(|result| result.stage.as_str())).join(", ");
        let row = Row::new("stages that did not apply", "").tone(Tone::Muted);
        rows.extend((!skipped.is_empty()).then(|| row.why(skipped)));
        rows
    }

    /// The noun for the kind, the sign of its change, and the noun for its excess.
    fn words(&self) -> (&'static str, char, &'static str) {
        match self.kind {
            HitKind::Damage => ("damage", '−', "overkill"),
            HitKind::Healing => ("healing", '+', "overhealing"),
        }
    }

    fn quantity(&self, amount: f32) -> String {
        let damage_type = self.damage_type.iter().map(|tag| format!(" {tag}"));
        format!("{}{} {}", short(amount), String::from_iter(damage_type), self.words().0)
    }

    fn write_excess(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.excess > 0.0 {
            write!(to, "; {} {}", short(self.excess), self.words().2)?;
        }
        Ok(())
    }
}

impl Display for HitExplanation {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(to, "{}: {}", Printable(&self.effect), Printable(self.quantity(self.sent)))?;
        for StageResult { stage, before, after } in &self.stages {
            write!(to, "\n  {}: ", Printable(stage))?;
            match after {
                Some(after) => write!(to, "{} → {}", short(*before), short(*after))?,
                None => write!(to, "does not apply")?,
            }
        }
        write!(to, "\n  health: {}{}", self.words().1, short(self.amount))?;
        self.write_excess(to)
    }
}
