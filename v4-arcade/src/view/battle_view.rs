use std::sync::Arc;

use glam::{IVec2, Vec2};
use v4_core::content::{ContentError, Findings};
use v4_core::{Key, Seat};
use v4_host::view::{Assets, Devices, Projection, Shown, View, Viewer};
use v4_input::Pad;
use v4_present::{Audio, Livery, Readout, Scene, Sound, Sprite};

use super::art::Art;
use super::costume::Costumes;
use super::painter::Painter;
use super::readouts::Readouts;
use super::scenery::{Depth, PIXEL, Scenery};
use super::sounds;
use super::sparks::Sparks;
use crate::geometry::HALF_VIEW;
use crate::{Battle, Event, Mission, Stage};

/// The picture and the sound of a [`Battle`]: art, scenery, sparks, shake, and what the heroes wear.
///
/// Its HUD readouts are `score`, `lives` and `weapon` for a seat, and `boss`, `objective` and `banner` for all.
#[derive(Debug)]
pub struct BattleView {
    art: Arc<Art>,
    /// Never empty.
    stages: Vec<(Arc<Stage>, Scenery)>,
    sparks: Sparks,
    /// Of the last step.
    sounds: Vec<Key<Sound>>,
    costumes: Costumes,
}

impl BattleView {
    /// Reads the pictures of one more mission's stage, for a mode that plays several in a row.
    pub fn add_stage(&mut self, mission: &Mission) -> Result<(), ContentError> {
        let scenery = Scenery::load(&mission.stage, &mission.rules, &self.art.sounds)?;
        self.stages.push((mission.stage.clone(), scenery));
        Ok(())
    }

    fn scenery(&self, mission: &Mission) -> &Scenery {
        let own = self.stages.iter().find(|(stage, _)| Arc::ptr_eq(stage, &mission.stage));
        &own.unwrap_or(&self.stages[0]).1
    }
}

impl View for BattleView {
    type Game = Battle;

    fn open(game: Shown<'_, Battle>, assets: &mut Assets) -> Result<BattleView, Findings> {
        let mut view = BattleView {
            art: assets.shared(Art::load)?,
            stages: Vec::new(),
            sparks: Sparks::default(),
            sounds: Vec::new(),
            costumes: Costumes::default(),
        };
        view.add_stage(game.definitions)?;
        Ok(view)
    }

    /// The stick and the buttons are the command: run, aim, fire and jump.
    fn command(&mut self, _: Shown<'_, Battle>, _: Seat, devices: Devices) -> Pad {
        devices.pad
    }

    fn observe(&mut self, game: Shown<'_, Battle>, events: &[Event]) {
        self.sparks.observe(game.state, &game.definitions.rules, events);
        self.sounds.clear();
        for sound in
            events.iter().filter_map(|event| sounds::of(game.state, game.definitions, event))
        {
            if !self.sounds.contains(&sound) {
                self.sounds.push(sound);
            }
        }
    }

    fn draw<'a>(&'a self, game: Shown<'a, Battle>, viewer: Viewer<'_>) -> Scene<'a> {
        let (battle, scenery) = (game.state, self.scenery(game.definitions));
        let mut painter = Painter {
            scene: Scene::new(scenery.background),
            rules: &game.definitions.rules,
            stage: &game.definitions.stage,
            art: &self.art,
            scenery,
            costumes: &self.costumes,
            corner: IVec2::ZERO,
            tick: battle.tick,
        };
        let steady = painter.pixel(battle.view + HALF_VIEW * Vec2::new(-1.0, 1.0));
        painter.corner = self.sparks.shaken(steady, painter.stage.size() / PIXEL, viewer.shake);
        scenery.draw(&mut painter.scene, Depth::Behind, painter.corner, battle.tick);
        painter.movers();
        painter.enemies(battle);
        painter.pickups(battle);
        battle.heroes.iter().rev().for_each(|hero| painter.hero(hero));
        scenery.draw(&mut painter.scene, Depth::InFront, painter.corner, battle.tick);
        painter.weather();
        painter.sparks(&self.sparks, viewer.words);
        // Last, so that nothing hides what can kill.
        painter.beams(battle);
        painter.projectiles(battle);
        painter.scene
    }

    fn hear(&self, game: Shown<'_, Battle>) -> Audio {
        let (music, bank) = (self.scenery(game.definitions).music.as_deref(), &self.art.sounds);
        bank.audio(
            sounds::song(game.state, game.definitions, music, bank),
            self.sounds.iter().copied(),
        )
    }

    fn readout<'a>(
        &'a self,
        game: Shown<'a, Battle>,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        let readouts = Readouts {
            mission: game.definitions,
            art: &self.art,
            costumes: &self.costumes,
            words: viewer.words,
        };
        match seat {
            Some(seat) => readouts.of_hero(game.state.heroes.get(seat.index())?, name),
            None => readouts.of_battle(game.state, name),
        }
    }

    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        self.costumes.dress(&self.art, seat, livery).cloned()
    }

    fn projection(&self, game: Shown<'_, Battle>, _: Viewer<'_>) -> Option<Projection> {
        let (corner, scale) =
            (game.state.view + HALF_VIEW * Vec2::new(-1.0, 1.0), 1.0 / PIXEL as f32);
        Some(Projection::Side { origin: Vec2::new(-corner.x, corner.y) * scale, scale })
    }

    fn warnings(&self) -> &[ContentError] {
        &self.stages[0].1.warnings
    }
}
