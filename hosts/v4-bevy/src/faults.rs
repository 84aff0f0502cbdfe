//! Mistakes in a game's set-up or files, each reported once.

use std::collections::BTreeSet;
use std::fmt::Display;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use v4_core::Printable;

/// Something that V4 cannot do, such as start a pawn whose stat block is misspelt. It is also logged as
/// an error. The game goes on, and V4 tries again in each tick, so mending the file is enough.
#[derive(Message, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// The entity at fault, if it is one.
    pub entity: Option<Entity>,
    /// What is wrong, with its file and line if it has them.
    pub message: String,
}

#[derive(Resource, Default)]
pub(crate) struct Reported {
    last_tick: BTreeSet<Fault>,
    this_tick: BTreeSet<Fault>,
    /// So that a thousand entities with one mistake take one line.
    last_logged: String,
}

#[derive(SystemParam)]
pub(crate) struct Faults<'w> {
    reported: ResMut<'w, Reported>,
    messages: MessageWriter<'w, Fault>,
}

pub(crate) fn build(app: &mut App) {
    app.init_resource::<Reported>().add_message::<Fault>();
}

impl Faults<'_> {
    /// Sends a fault, unless it was there in the last tick too.
    pub(crate) fn report(&mut self, entity: impl Into<Option<Entity>>, cause: impl Display) {
        let fault = Fault { entity: entity.into(), message: cause.to_string() };
        let Reported { last_tick, this_tick, last_logged } = &mut *self.reported;
        if !this_tick.insert(fault.clone()) || last_tick.contains(&fault) {
            return;
        }
        if *last_logged != fault.message {
            last_logged.clone_from(&fault.message);
            let whose = fault.entity.map(|entity| format!("entity {entity}: ")).unwrap_or_default();
            for line in fault.message.lines() {
                tracing::error!("{whose}{}", Printable(line));
            }
        }
        self.messages.write(fault);
    }

    /// The value, or else `None` and a report.
    pub(crate) fn take<T>(&mut self, entity: Entity, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|cause| self.report(entity, cause)).ok()
    }

    /// Sends a fault that Bevy has logged already.
    pub(crate) fn pass_on(&mut self, message: String) {
        self.messages.write(Fault { entity: None, message });
    }

    pub(crate) fn end_tick(&mut self) {
        let Reported { last_tick, this_tick, last_logged } = &mut *self.reported;
        *last_tick = std::mem::take(this_tick);
        last_logged.clear();
    }
}
