//! The mouse: selecting units, keeping them in groups, and telling them what to do.

use v4_core::Key;
use v4_field::v4_input::{Button, Control};
use v4_field::view::Input;
use v4_field::{Actor, ActorId, Kind, Point, Side, Vec2, World};

use crate::card::{self, Choice};
use crate::tuning::Is;
use crate::{Action, Group, Rts, Tuning};

const SLOTS: [Button; 4] = [Button::Slot1, Button::Slot2, Button::Slot3, Button::Slot4];
const BUILD_KEYS: [Button; 3] = [Button::Action3, Button::Action4, Button::Action6];
/// A drag of fewer pixels than this is a click.
const CLICK: f32 = 5.0;

/// The units that one player has selected, and that player's control groups.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub(crate) units: Group,
    pub(crate) groups: [Group; SLOTS.len()],
    /// The corners of the box that is being dragged, in pixels.
    pub(crate) drag: Option<[Vec2; 2]>,
    /// The building that the next click lays out.
    pub(crate) placing: Option<Key<Kind>>,
    /// Whom the mouse is on, and where the camera is to go in this tick.
    pub(crate) under: Option<ActorId>,
    pub(crate) jump: Option<Vec2>,
}

impl Selection {
    /// The controls of the groups.
    pub(crate) const CONTROLS: [Control; 4] =
        [Control::Slot1, Control::Slot2, Control::Slot3, Control::Slot4];

    pub(crate) fn update(
        &mut self,
        rts: &Rts,
        tuning: &Tuning,
        input: Input<'_>,
    ) -> Option<Action> {
        self.under = input.pointed_actor(|actor| rts.knows(input.side(), actor)).map(Actor::id);
        self.jump =
            input.on_the_minimap().filter(|_| input.holds(Button::Primary) && self.drag.is_none());
        self.use_keys(tuning, input);
        if input.presses(Button::Primary) && self.jump.is_none() {
            return self.click(tuning, input);
        }
        self.drag_box(tuning, input);
        let under = self
            .under
            .and_then(|id| input.world().actor(id))
            .filter(|it| it.side() != input.side());
        let point =
            Point::on_ground(input.on_the_minimap().or(under.map(|it| it.at)).or(input.pointer())?);
        let units = self.units.clone();
        match input.pressed(BUILD_KEYS.into_iter().zip(&tuning.menu)).next() {
            Some(kind) => Some(Action::Build(units, kind.key(), point)),
            None if input.presses(Button::Action5) => Some(Action::Assault(units, point)),
            None if !input.presses(Button::Secondary) || self.placing.take().is_some() => None,
            None => Some(Action::Order(units, point)),
        }
    }

    fn select(&mut self, input: Input<'_>, picked: impl IntoIterator<Item = ActorId>) {
        if !input.holds(Button::Modifier) {
            self.units = Group::default();
        }
        self.units.extend(picked);
        self.placing = None;
    }

    /// The key of a group that is selected already brings the camera to it.
    fn use_keys(&mut self, tuning: &Tuning, input: Input<'_>) {
        let own = input.world().standing(input.side());
        let role =
            input.pressed([(Button::Action1, Is::Fighter), (Button::Action2, Is::Worker)]).next();
        let slot = input.pressed(SLOTS.into_iter().zip(0..)).next();
        let picked = match (role, slot) {
            (Some(role), _) => Vec::from_iter(own.clone().filter(|actor| tuning.is(actor) == role)),
            (_, Some(slot)) if input.holds(Button::Action9) => {
                return self.groups[slot] = self.units.clone();
            }
            (_, Some(slot)) => {
                own.clone().filter(|actor| self.groups[slot].contains(actor.id())).collect()
            }
            _ => return,
        };
        let selected = own.filter(|actor| self.units.contains(actor.id())).map(Actor::id);
        if !picked.is_empty() && selected.eq(picked.iter().map(|actor| actor.id())) {
            self.jump =
                Some(picked.iter().map(|actor| actor.at).sum::<Vec2>() / picked.len() as f32);
        }
        self.select(input, picked.into_iter().map(Actor::id));
    }

    /// A press is on the card, lays out a building, or begins a box.
    fn click(&mut self, tuning: &Tuning, input: Input<'_>) -> Option<Action> {
        let (pixel, units) = (input.pixel()?, self.units.clone());
        let is_under = |row| pixel.clamp(card::area(row).at, card::area(row).end()) == pixel;
        let mut choices = self.choices(input.world(), tuning, input.side()).into_iter().enumerate();
        match choices.find(|(row, _)| is_under(*row)).map(|(_, choice)| choice) {
            Some(Choice::Train(kind)) => return Some(Action::Train(units, kind)),
            Some(Choice::Research(upgrade)) => return Some(Action::Research(units, upgrade)),
            Some(Choice::Build(kind)) => self.placing = Some(kind),
            None if self.placing.is_some() => {
                return Some(Action::Build(
                    units,
                    self.placing.take()?,
                    Point::on_ground(input.pointer()?),
                ));
            }
            None => self.drag = Some([pixel.as_vec2(); 2]),
        }
        None
    }

    /// A box takes units, and a click can take a building too.
    fn drag_box(&mut self, tuning: &Tuning, input: Input<'_>) -> Option<()> {
        if input.holds(Button::Primary) {
            self.drag.as_mut()?[1] = input.pixel()?.as_vec2();
            return Some(());
        }
        let ([one, other], world) = (self.drag.take()?, input.world());
        let (low, high) = (one.min(other) - CLICK / 2.0, one.max(other) + CLICK / 2.0);
        let is_inside = |actor: &&Actor| {
            let at = input.pixel_of(actor.feet().midpoint(actor.chest()));
            matches!(tuning.is(actor), Is::Fighter | Is::Worker)
                && at.is_some_and(|at| at.clamp(low, high) == at)
        };
        let picked = match one.distance(other) < CLICK {
            true => Vec::from_iter(input.actor_at(one, |actor| actor.side() == input.side())),
            false => world.standing(input.side()).filter(is_inside).collect(),
        };
        self.select(input, picked.into_iter().map(Actor::id));
        Some(())
    }
}

impl Selection {
    pub(crate) fn members<'a>(
        &self,
        world: World<'a>,
        side: Side,
    ) -> impl Iterator<Item = &'a Actor> + Clone {
        world.standing(side).filter(|actor| self.units.contains(actor.id()))
    }

    /// What the first selected building can do or, with none, what workers can put up.
    pub(crate) fn choices(&self, world: World<'_>, tuning: &Tuning, side: Side) -> Vec<Choice> {
        let mut members = self.members(world, side);
        let building =
            members.clone().find(|actor| matches!(tuning.is(actor), Is::Building | Is::Base));
        let Some((building, role)) = building.and_then(|it| Some((it, tuning.role(it)?))) else {
            let has_workers = members.any(|actor| tuning.is(actor) == Is::Worker);
            return tuning
                .menu
                .iter()
                .filter(|_| has_workers)
                .map(|kind| Choice::Build(kind.key()))
                .collect();
        };
        let halt = (!role.offers.is_empty()).then_some(Choice::Train(None));
        let upgrades =
            tuning.upgrades.iter().filter(|(_, upgrade)| upgrade.at.key() == building.kind());
        let offers = role.offers.iter().map(|kind| Choice::Train(Some(kind.key())));
        offers.chain(halt).chain(upgrades.map(|(name, _)| Choice::Research(name.key()))).collect()
    }
}
