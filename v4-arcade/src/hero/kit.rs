//! What a hero starts with.

use std::collections::BTreeSet;

use glam::IVec2;
use v4_core::Seat;
use v4_core::{Key, Name, StateHash};
use v4_gameplay::{Ability, Grant, Pawn, StatBlock};
use v4_host::Component;
use v4_input::Pad;

use super::{Hero, Life};
use crate::movement::Body;
use crate::{Aim, MAX_PLAYERS, Rules, SetupRefusal};
use v4_host::v4_modes::PawnData;
use v4_host::{BoxError, World};

const DEFAULT_WEAPON: &str = "default";

/// What one hero is made of. The order in which things are added to it has no effect.
#[derive(Clone, Debug)]
pub struct Kit {
    stat_block: Name<StatBlock>,
    pub(crate) grants: BTreeSet<Grant>,
    components: BTreeSet<Component>,
}

impl Kit {
    /// A stat block and nothing else: no verbs, no gun, no score.
    pub fn new(stat_block: impl Into<Name<StatBlock>>) -> Kit {
        Kit { stat_block: stat_block.into(), grants: BTreeSet::new(), components: BTreeSet::new() }
    }

    /// A kit with score, pickups and continues, and the default gun of `rules`.
    pub fn standard(rules: &Rules, stat_block: impl Into<Name<StatBlock>>) -> Kit {
        let gun = rules.weapons.entry(rules.default_weapon).map(|(name, _)| name.as_str().into());
        let components = [Component::Score, Component::Pickups, Component::Continues];
        components
            .into_iter()
            .chain(gun.map(Component::Weapon))
            .fold(Kit::new(stat_block), Kit::component)
    }

    /// Grants an ability.
    #[must_use]
    pub fn ability(self, ability: impl Into<Name<Ability>>) -> Kit {
        self.grant(Grant::Ability(ability.into()))
    }

    /// Grants an ability, an effect from the start, or the attributes of another stat block.
    #[must_use]
    pub fn grant(mut self, grant: Grant) -> Kit {
        self.grants.insert(grant);
        self
    }

    /// Adds a component.
    #[must_use]
    pub fn component(mut self, component: Component) -> Kit {
        self.components.insert(component);
        self
    }

    /// The kit that the mode which is loaded in `world` gives each seat, in order of seat.
    pub fn of_seats(world: &World) -> Result<Vec<Kit>, BoxError> {
        let pawn = world.resource::<PawnData>().ok_or("the experience has no pawn data")?;
        let kit = |seat| Kit {
            stat_block: pawn.stat_block.clone(),
            grants: world.grants(seat).cloned().collect(),
            components: world.on_seat(seat).cloned().collect(),
        };
        Ok(Seat::all(MAX_PLAYERS).map(kit).collect())
    }

    /// Puts the default gun of `rules` in place of a weapon called `default`, unless they have one.
    pub(crate) fn name_default_weapon(&mut self, rules: &Rules) {
        if rules.weapons.get(DEFAULT_WEAPON).is_none()
            && let Some((gun, _)) = rules.weapons.entry(rules.default_weapon)
            && self.components.remove(&Component::Weapon(DEFAULT_WEAPON.into()))
        {
            self.components.insert(Component::Weapon(gun.as_str().into()));
        }
    }

    /// The letter case of a name does not count.
    pub(crate) fn hash(&self) -> StateHash {
        let weapons: Vec<_> = self.weapons().map(Name::key).collect();
        let has = [Component::Score, Component::Pickups, Component::Continues]
            .map(|it| self.components.contains(&it));
        let grants: Vec<_> = self.grants.iter().map(Grant::hash).collect();
        StateHash::of(&(self.stat_block.key(), grants, has, weapons))
    }

    fn weapons(&self) -> impl Iterator<Item = &Name<Component>> {
        self.components
            .iter()
            .filter_map(|it| if let Component::Weapon(name) = it { Some(name) } else { None })
    }

    fn weapon(&self, rules: &Rules) -> Result<Option<Key<crate::Weapon>>, SetupRefusal> {
        match self.weapons().collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [name] => match rules
                .weapons
                .find(name.as_str())
                .map_err(|it| SetupRefusal::Weapon(it.into()))?
            {
                weapon if weapon.can_fire() => Ok(Some(Key::new(name.as_str()))),
                _ => Err(SetupRefusal::Weapon(format!("`{name}` does not fire"))),
            },
            [one, other, ..] => {
                Err(SetupRefusal::Weapon(format!("a hero cannot have both `{one}` and `{other}`")))
            }
        }
    }
}

impl Hero {
    /// A hero at the origin.
    pub fn new(rules: &Rules, seat: Seat, kit: &Kit) -> Result<Hero, SetupRefusal> {
        Hero::of_pawn(rules, Pawn::new(&rules.gameplay, seat, &kit.stat_block)?, kit)
    }

    pub(crate) fn of_pawn(
        rules: &Rules,
        mut pawn: Pawn<Seat>,
        kit: &Kit,
    ) -> Result<Hero, SetupRefusal> {
        let (definitions, has) = (&rules.gameplay, |component| kit.components.contains(&component));
        pawn.switch_block(definitions, &kit.stat_block)?;
        // Attributes first, since an effect may change one.
        let (blocks, others): (Vec<_>, _) =
            kit.grants.iter().partition(|it| matches!(it, Grant::Attributes(_)));
        blocks
            .iter()
            .chain(&others)
            .try_for_each(|it| it.give(definitions, &mut pawn).map(drop))?;
        let weapon = kit.weapon(rules)?;
        Ok(Hero {
            pawn,
            body: Body::at(IVec2::ZERO, 1),
            life: Life::Playing,
            weapon,
            own_weapon: weapon,
            aim: Aim::level(1),
            pad: Pad::IDLE,
            refuge: IVec2::ZERO,
            hits_a_life: 1,
            continues: if has(Component::Continues) { rules.tuning.lives.continues } else { 0 },
            collects: has(Component::Pickups),
            score: has(Component::Score).then_some(0),
            deaths: 0,
        })
    }
}
