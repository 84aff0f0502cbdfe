use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Point, Senses, Settings, Surroundings};

/// How an observer came to know something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sense {
    /// It saw it.
    Sight,
    /// It heard a sound.
    Hearing,
    /// It heard a shot.
    Gunfire,
    /// It was hurt.
    Damage,
    /// It was touched.
    Touch,
    /// An ally told it.
    Alert,
}

/// Something that happens once, for [`Perception::submit`](crate::Perception::submit).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stimulus<E> {
    pub(crate) kind: Kind<E>,
    pub(crate) position: Vec3,
    pub(crate) source: Option<E>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind<E> {
    /// With its loudness.
    Sound(f32),
    Gunfire,
    /// Each with the observer that it is done to.
    Damage(E),
    Touch(E),
    /// With the observer that raises it.
    Alert(E),
}

impl<E> Stimulus<E> {
    /// A sound that carries `loudness` metres in the open.
    pub fn sound(at: impl Point, loudness: f32) -> Self {
        Stimulus::new(Kind::Sound(loudness), at)
    }

    /// A shot, which alerts all but the shooter within [`Settings::gunfire_range`].
    pub fn gunfire(at: impl Point) -> Self {
        Stimulus::new(Kind::Gunfire, at)
    }

    /// Damage to an observer, which came `from` there.
    pub fn damage(victim: E, from: impl Point) -> Self {
        Stimulus::new(Kind::Damage(victim), from)
    }

    /// A touch on an observer.
    pub fn touch(touched: E, from: impl Point) -> Self {
        Stimulus::new(Kind::Touch(touched), from)
    }

    /// An observer tells the allies around it `about` a place, as it does by itself on growing alert.
    pub fn alert(caller: E, about: impl Point) -> Self {
        Stimulus::new(Kind::Alert(caller), about)
    }

    /// Says who is behind it, so that observers remember that one there. Only a
    /// [`Target`](crate::Target) can be known for an ally.
    #[must_use]
    pub fn by(self, source: E) -> Self {
        Stimulus { source: Some(source), ..self }
    }

    /// Where it comes from, or what an alert is about.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The observer that damage or a touch is done to.
    pub fn victim(&self) -> Option<&E> {
        if let Kind::Damage(victim) | Kind::Touch(victim) = &self.kind {
            Some(victim)
        } else {
            None
        }
    }

    /// The sense that it reaches.
    pub fn sense(&self) -> Sense {
        match self.kind {
            Kind::Sound(_) => Sense::Hearing,
            Kind::Gunfire => Sense::Gunfire,
            Kind::Damage(_) => Sense::Damage,
            Kind::Touch(_) => Sense::Touch,
            Kind::Alert(_) => Sense::Alert,
        }
    }

    /// Whether a bystander at `ear` hears it: for those who have senses and are no observers.
    pub fn is_heard(
        &self,
        senses: &Senses,
        ear: Vec3,
        settings: &Settings,
        world: &impl Surroundings,
    ) -> bool {
        match self.kind {
            Kind::Sound(loudness) => senses.hear(ear, self.position, loudness, world),
            Kind::Gunfire => {
                senses.hearing > 0.0 && ear.distance(self.position) <= settings.gunfire_range
            }
            _ => false,
        }
    }

    /// Whether its position and its loudness are numbers.
    pub fn is_finite(&self) -> bool {
        self.position.is_finite()
            && !matches!(self.kind, Kind::Sound(loudness) if !loudness.is_finite())
    }

    fn new(kind: Kind<E>, at: impl Point) -> Self {
        Stimulus { kind, position: at.in_space(), source: None }
    }
}
