//! The debugger's keys: showing the overlay, and pausing, stepping and rewinding the game.

use std::collections::VecDeque;

use glam::Vec3;
use v4_core::inspect::{Description, Detail, Handle, LogEntry, Tone};
use v4_core::{Tick, Ticks};
use v4_host::Game;
use v4_host::view::GameView;
use v4_input::KeyboardKey;

use super::App;
use super::page::Screen;
use crate::exit::CommandError;

pub(super) const EVENTS_KEPT: usize = 5;
/// A key that is held goes so many ticks each time that it repeats.
const HELD_STRIDE: Ticks = Ticks(4);

#[derive(Default)]
pub(super) struct Debugger {
    pub is_shown: bool,
    /// Whether the game stands still.
    pub is_paused: bool,
    pub chosen: Option<Handle>,
    /// How often the key for the next page of the chosen actor's values has been pressed.
    pub page: usize,
    pub description: Description,
    /// The latest, with the oldest first.
    pub events: VecDeque<(Tick, LogEntry)>,
}

impl Debugger {
    /// For another game, or other content.
    pub(super) fn forget(&mut self) {
        (self.description, self.events) = Default::default();
    }

    /// Follows the game's last step, if the overlay is shown.
    pub(super) fn observe(&mut self, view: &GameView, game: &dyn Game, now: Tick) {
        if !self.is_shown {
            return;
        }
        self.events.retain(|(tick, _)| *tick < now);
        let news = game.log().into_iter().filter(|entry| entry.tone != Tone::Muted);
        self.events.extend(news.map(|entry| (now, entry)));
        self.events.drain(..self.events.len().saturating_sub(EVENTS_KEPT));
        self.describe(view, game);
        if self.chosen.is_none_or(|chosen| self.description.entity_mut(chosen).is_none()) {
            let entities = &self.description.entities;
            let first = entities.iter().find(|entity| entity.tone == Tone::Friend);
            self.chosen = first.or(entities.first()).map(|entity| entity.handle);
            self.describe(view, game);
        }
    }

    fn describe(&mut self, view: &GameView, game: &dyn Game) {
        self.description.reset(self.chosen.map_or(Detail::None, Detail::One));
        view.describe(game, &mut self.description);
    }
}

impl App {
    /// Returns whether the debugger took the key. It takes none that the player has bound, and none
    /// in a game with others, where it would show what they hide.
    pub(super) fn debug_key(&mut self, key: KeyboardKey, is_held: bool) -> bool {
        let is_bound = self.controls.iter().flat_map(|seat| seat.iter()).any(|(own, _)| own == key);
        let is_in_a_game =
            matches!(self.screen(), None | Some(Screen::Ended)) && self.session.is_some();
        if is_bound || !is_in_a_game || self.online.is_some() {
            return false;
        }
        let (debugger, stride) =
            (&mut self.debugger, if is_held { HELD_STRIDE } else { Ticks::ONE });
        match key {
            KeyboardKey::F1 if !is_held => {
                (debugger.is_shown, debugger.is_paused) = (!debugger.is_shown, false)
            }
            _ if !debugger.is_shown => return false,
            KeyboardKey::F2 if !is_held => debugger.is_paused = !debugger.is_paused,
            KeyboardKey::F3 => self.attempt(|app| app.step_back(stride)),
            KeyboardKey::F4 => self.attempt(|app| app.step_on(stride)),
            KeyboardKey::F6 => self.choose_next_actor(),
            KeyboardKey::F7 => debugger.page += 1,
            _ => return false,
        }
        if let Some((session, view)) = self.session.as_ref().zip(self.view.as_ref()) {
            self.debugger.observe(view, session.game(), session.ticks());
        }
        true
    }

    fn step_back(&mut self, ticks: Ticks) -> Result<(), CommandError> {
        self.debugger.is_paused = true;
        if self.session.as_mut().map(|session| session.rewind(ticks)).transpose()? == Some(true) {
            self.records.start_again();
            self.resume();
            self.update_view();
            self.sounds.clear();
        }
        Ok(())
    }

    fn step_on(&mut self, ticks: Ticks) -> Result<(), CommandError> {
        self.debugger.is_paused = true;
        for _ in 0..ticks.0 {
            if let Some(session) = self.session.as_mut().filter(|session| !session.is_over()) {
                session.mark_as_debugged();
                self.step()?;
            }
        }
        Ok(())
    }

    /// Goes outward from the first of the players' side.
    fn choose_next_actor(&mut self) {
        let entities = &self.debugger.description.entities;
        let player = entities.iter().find(|entity| entity.tone == Tone::Friend);
        let from = player.and_then(|player| player.position).map(Vec3::from).unwrap_or_default();
        let mut order = Vec::from_iter(entities.iter().map(|entity| {
            // A storey counts as a long way.
            let far = |at| ((Vec3::from(at) - from) * Vec3::new(1.0, 8.0, 1.0)).length() * 100.0;
            (entity.position.map_or(u32::MAX, |at| far(at) as u32), entity.handle)
        }));
        order.sort_unstable();
        let place = order.iter().position(|(_, handle)| Some(*handle) == self.debugger.chosen);
        let next = order.get(place.map_or(0, |place| place + 1)).or(order.first());
        (self.debugger.chosen, self.debugger.page) = (next.map(|(_, handle)| *handle), 0);
    }
}
