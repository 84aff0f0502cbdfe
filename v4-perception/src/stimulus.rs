use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::hearing::SoundPath;
use crate::{Point, Senses, Settings, Space, Surroundings};

/// How an observer came to know something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sense {
    /// The observer saw the target.
    Sight,
    /// The observer heard a sound.
    Hearing,
    /// The observer heard a shot.
    Gunfire,
    /// The observer was hurt.
    Damage,
    /// The observer was touched.
    Touch,
    /// An ally alerted the observer.
    Alert,
}

/// A sound, a shot, damage, a touch or an alert, for
/// [`Perception::submit`](crate::Perception::submit).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stimulus<E> {
    pub(crate) kind: Kind<E>,
    pub(crate) position: Vec3,
    pub(crate) source: Option<E>,
    #[serde(default)]
    pub(crate) space: Space,
    /// Where an alert was called from, once it is on its way.
    #[serde(default)]
    pub(crate) voice: Option<Vec3>,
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

    /// Damage to the observer `victim`, which came from the position `from`.
    pub fn damage(victim: E, from: impl Point) -> Self {
        Stimulus::new(Kind::Damage(victim), from)
    }

    /// A touch on the observer `touched`, from the position `from`.
    pub fn touch(touched: E, from: impl Point) -> Self {
        Stimulus::new(Kind::Touch(touched), from)
    }

    /// An alert from the observer `caller` to the allies around it, `about` a position. Observers
    /// also raise one by themselves on becoming alert.
    pub fn alert(caller: E, about: impl Point) -> Self {
        Stimulus::new(Kind::Alert(caller), about)
    }

    /// Sets the entity that caused the stimulus, which observers then remember at its position.
    /// Only a [`Target`](crate::Target) can be recognized as an ally.
    #[must_use]
    pub fn by(self, source: E) -> Self {
        Stimulus { source: Some(source), ..self }
    }

    /// Where the stimulus comes from, or the position that an alert is about.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// What the numbers of its position mean.
    pub fn space(&self) -> Space {
        self.space
    }

    /// The observer that damage or a touch is done to.
    pub fn victim(&self) -> Option<&E> {
        if let Kind::Damage(victim) | Kind::Touch(victim) = &self.kind {
            Some(victim)
        } else {
            None
        }
    }

    /// The sense by which the stimulus is perceived.
    pub fn sense(&self) -> Sense {
        match self.kind {
            Kind::Sound(_) => Sense::Hearing,
            Kind::Gunfire => Sense::Gunfire,
            Kind::Damage(_) => Sense::Damage,
            Kind::Touch(_) => Sense::Touch,
            Kind::Alert(_) => Sense::Alert,
        }
    }

    /// Whether a bystander at `ear` hears the stimulus. Use it for entities that have senses but
    /// are not observers.
    pub fn is_heard<P: Point>(
        &self,
        senses: &Senses,
        ear: P,
        settings: &Settings,
        world: &impl Surroundings,
    ) -> bool {
        let ear = self.space.adopt(ear.in_space(), P::SPACE);
        self.path_to(senses, ear, self.space, settings)
            .is_some_and(|path| path.trace(world).is_some())
    }

    /// `None` for what makes no sound. The stimulus and the ear are both in `space`.
    pub(crate) fn path_to(
        &self,
        senses: &Senses,
        ear: Vec3,
        space: Space,
        settings: &Settings,
    ) -> Option<SoundPath> {
        let sound = |loudness| senses.sound_path([ear, self.position], space, loudness);
        match (&self.kind, self.voice) {
            (Kind::Sound(loudness), _) => Some(sound(*loudness)),
            (Kind::Gunfire, _) if senses.hearing > 0.0 => {
                Some(SoundPath { reach: settings.gunfire_range, through_walls: 1.0, ..sound(0.0) })
            }
            (Kind::Alert(_), Some(source)) => Some(SoundPath {
                ear,
                source,
                space,
                reach: settings.alert_range,
                through_walls: 0.0,
                through_floors: 0.0,
            }),
            _ => None,
        }
    }

    /// Whether the position and the loudness are finite numbers.
    pub fn is_finite(&self) -> bool {
        self.position.is_finite()
            && self.voice.is_none_or(Vec3::is_finite)
            && !matches!(self.kind, Kind::Sound(loudness) if !loudness.is_finite())
    }

    fn new<P: Point>(kind: Kind<E>, at: P) -> Self {
        Stimulus { kind, position: at.in_space(), source: None, space: P::SPACE, voice: None }
    }
}
