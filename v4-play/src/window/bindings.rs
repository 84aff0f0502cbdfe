//! A player's own keys, over those that a mode gives.

use v4_core::Seat;
use v4_input::{Control, Controls, KeyboardKey};

use crate::profile::Binding;

/// By seat. A key that the player chose works nothing else, and is its control's only one.
pub(super) fn applied(modes: &[Controls], own: &[Binding]) -> Vec<Controls> {
    let of = |(seat, controls): (Seat, &Controls)| {
        let is_replaced = |key, control| {
            own.iter().any(|it| it.key == key || (it.seat, it.control) == (seat, control))
        };
        let chosen = own.iter().filter(|it| it.seat == seat).map(|it| (it.key, it.control));
        controls.iter().filter(|&(key, control)| !is_replaced(key, control)).chain(chosen).collect()
    };
    Seat::all(modes.len() as u8).zip(modes).map(of).collect()
}

pub(super) fn keys_of(
    seats: &[Controls],
    seat: Seat,
    control: Control,
) -> impl Iterator<Item = KeyboardKey> {
    let all = seats.get(seat.index()).into_iter().flat_map(Controls::iter);
    all.filter(move |(_, own)| *own == control).map(|(key, _)| key)
}

/// Adds `new`. A control that loses its last key by that gets the one that `new` frees.
pub(super) fn bind(modes: &[Controls], own: &mut Vec<Binding>, new: Binding) {
    let before = applied(modes, own);
    let mut all = Seat::all(before.len() as u8)
        .zip(&before)
        .flat_map(|(seat, it)| it.iter().map(move |it| (seat, it)));
    let loser = all.find(|(seat, (key, control))| {
        *key == new.key && (*seat, *control) != (new.seat, new.control)
    });
    own.retain(|it| it.key != new.key && (it.seat, it.control) != (new.seat, new.control));
    own.push(new);
    if let Some((seat, (_, control))) =
        loser.filter(|it| keys_of(&before, it.0, it.1.1).count() == 1)
    {
        own.extend(keys_of(&before, new.seat, new.control).next().map(|key| Binding {
            seat,
            control,
            key,
        }));
    }
}
