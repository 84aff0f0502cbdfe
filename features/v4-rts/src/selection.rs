//! The mouse: selecting units, and telling them what to do.

use v4_field::v4_input::Button;
use v4_field::view::Input;
use v4_field::{Actor, Point, Side, Vec2};

use crate::orders::SLACK;
use crate::tuning::Is;
use crate::{Action, Group, Tuning};

/// The units that one player has selected.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub(crate) units: Group,
    /// The corners of the box that is being dragged.
    pub(crate) drag: Option<[Vec2; 2]>,
}

impl Selection {
    pub(crate) fn update(&mut self, tuning: &Tuning, input: Input<'_>) -> Option<()> {
        let own = input
            .world()
            .standing(Side::Friend)
            .filter(|it| matches!(tuning.is(it), Is::Fighter | Is::Worker));
        let all_of =
            input.pressed([(Button::Action1, Is::Fighter), (Button::Action2, Is::Worker)]).next();
        let picked = if let Some(wanted) = all_of {
            Vec::from_iter(own.filter(|it| tuning.is(it) == wanted))
        } else if input.holds(Button::Primary) {
            let point = input.pointer()?;
            self.drag = Some([self.drag.map_or(point, |corners| corners[0]), point]);
            return None;
        } else {
            let [one, other] = self.drag.take()?;
            let (low, high) = (one.min(other), one.max(other));
            let is_inside =
                |it: &&Actor| it.at.distance(it.at.clamp(low, high)) <= it.radius() + SLACK / 2.0;
            let mut inside = Vec::from_iter(own.filter(is_inside));
            if one.distance(other) < SLACK {
                inside.sort_by_key(|it| (it.at.distance(one) * 100.0) as u32);
                inside.truncate(1);
            }
            inside
        };
        if !input.holds(Button::Modifier) {
            self.units = Group::default();
        }
        self.units.extend(picked.into_iter().map(Actor::id));
        Some(())
    }

    pub(crate) fn action(&self, tuning: &Tuning, input: Input<'_>) -> Option<Action> {
        let point = Point::on_ground(input.pointer()?);
        let building =
            input.pressed([Button::Action3, Button::Action4].into_iter().zip(&tuning.menu)).next();
        match building {
            Some(kind) => Some(Action::Build(self.units.clone(), kind.key(), point)),
            None if input.presses(Button::Action5) => {
                Some(Action::Assault(self.units.clone(), point))
            }
            None => {
                input.presses(Button::Secondary).then(|| Action::Order(self.units.clone(), point))
            }
        }
    }
}
