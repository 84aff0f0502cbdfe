use serde::{Deserialize, Serialize};
use v4_core::Key;

use crate::dice::mix;
use crate::formula::Values;
use crate::values::{input_named, lookup};
use crate::{Ability, Cast, Delivery, EntityId, LaunchKind};

/// The effects of a projectile or an area, captured from the caster as it was launched. They hit as
/// hard however the caster has changed since, and even if it is gone.
///
/// It is plain data. Keep it on an entity of your own, move that, and call [`hit`](Launch::hit)
/// with whoever it touches: once for an arrow, or again and again for a patch of fire.
#[doc(alias = "Projectile", alias = "AreaOfEffect")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch<E> {
    pub(crate) kind: Key<LaunchKind>,
    pub(crate) source: E,
    pub(crate) ability: Key<Ability>,
    pub(crate) targets: Vec<E>,
    pub(crate) values: Values,
    /// One for each effect, addressed to the caster until it has a target.
    pub(crate) effects: Vec<Delivery<E>>,
}

impl<E: EntityId> Launch<E> {
    /// The `kind` that the step gave it, by which the host knows what to spawn.
    pub fn kind(&self) -> Key<LaunchKind> {
        self.kind
    }

    /// The id of the caster.
    pub fn source(&self) -> E {
        self.source
    }

    /// The ability that launched it.
    pub fn ability(&self) -> Key<Ability> {
        self.ability
    }

    /// The ability's targets, to aim at. It can hit anyone.
    pub fn targets(&self) -> &[E] {
        &self.targets
    }

    /// A value of the step or of the ability's caller, such as a speed or a radius.
    pub fn value(&self, name: &str) -> Option<f32> {
        lookup(&self.values, input_named(Key::new(name)))
    }

    /// Its effects, addressed to each of `targets`. Each hit rolls its own chances.
    pub fn hit(&mut self, targets: impl IntoIterator<Item = E>) -> Cast<E> {
        let (targets, mut deliveries) = (Vec::from_iter(targets), Vec::new());
        for effect in &mut self.effects {
            for &target in &targets {
                effect.salt = mix(effect.salt, 1);
                deliveries.push(Delivery { target, ..effect.clone() });
            }
        }
        Cast(deliveries)
    }
}
