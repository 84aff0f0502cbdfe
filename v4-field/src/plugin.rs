//! A genre as a feature of `v4-modes`.

use std::error::Error;

use v4_core::content::{Files, Findings};
use v4_core::feel::{Metric, Statistic};
use v4_core::{Simulation, gadgets, takedowns};
use v4_modes::{Bundle, Feature, Grant, Registry, Role, Shelves};
use v4_present::{
    Component, FeelGate, Game, Launcher, Playable, Programme, Seat, Setup, StageChoice,
};

use crate::plan::{gameplay, own};
use crate::{Genre, Mission, Plan, ticks};

type Failure = Box<dyn Error + Send + Sync>;

/// A genre's built-in files, with the field's and the catalogues that they rest on.
pub fn default_files<G: Genre>() -> Files {
    let shared = v4_core::embed!(
        "content",
        [
            "field/actions.json",
            "field/gameplay.json",
            "field/sounds.json",
            "field/text/en.ftl",
            "field/text/pt.ftl"
        ]
    );
    [gadgets::default_files(), takedowns::default_files(), G::files()]
        .into_iter()
        .fold(shared, Files::under)
}

/// Publishes its mode, as its `mode.json` describes it, and a feature with its cell's name.
pub fn register<G: Genre>(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    let feature = Feature::new().assets(Bundle::Shared, default_files::<G>().embedded_paths());
    let feature = feature.on_activate("read-level", Role::Both, |context| {
        let plan = Plan::<G>::load(context.files())?;
        context.add(programme(&plan))?;
        #[cfg(feature = "cheats")]
        crate::cheats::all().into_iter().try_for_each(|it| context.add(it))?;
        context.add(plan)?;
        context.add(Launcher::new(launch::<G>))
    });
    registry.add_feature(G::CELL.name(), feature)?;
    registry.try_add_definitions(gameplay::<G>(files));
    if !registry.has_action_set("TopDown") {
        registry.add_document(&files.document("field/actions.json")?)?;
    }
    registry.add_document(&own::<G>(files, "mode.json")?)
}

/// Reads its content, starts its level, and reports every fault. It leaves `mode.json` to the host, or to [`Plan::standard`].
pub fn check<G: Genre>(files: &Files) -> Result<(), Findings> {
    Ok(Mission::start(&Plan::<G>::load(files)?, &Setup::new(G::MODE)).map(drop)?)
}

fn programme<G: Genre>(plan: &Plan<G>) -> Programme {
    let metric = Metric::new(
        G::CELL,
        &format!("{}P95FrameMs", G::CELL),
        Statistic::P95,
        FeelGate::BUDGET_MS,
    );
    let (mut programme, mut gate) =
        (Programme::default(), FeelGate::new(metric, Setup::new(G::MODE), FeelGate::FRAMES));
    gate.lead_in = ticks(G::LEAD_IN);
    (programme.stages, programme.feel_gate) = (vec![plan.rules.level.title.clone()], Some(gate));
    (programme.briefing, programme.loadout) =
        (Some(format!("{}-briefing", G::FOLDER)), plan.rules.loadout());
    programme
}

impl<G: Genre> Plan<G> {
    /// That of the experience which is loaded in `world`, with what it has put on the first seat.
    pub fn loaded(world: &Shelves) -> Option<Plan<G>> {
        let (plan, player) = (world.newest::<Plan<G>>()?.clone(), world.actor_with(&Seat::FIRST)?);
        let mut plan = plan.granting(world.on::<Grant>(player).cloned());
        plan.rules.kit = Component::gadgets(world.on(player));
        Some(plan)
    }
}

fn launch<G: Genre>(world: &Shelves, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
    let plan = Plan::<G>::loaded(world).ok_or("the cell's feature is not active")?;
    let plan = match &setup.stage {
        StageChoice::File(path) => plan.on_level(&Files::folder("").document(path)?)?,
        choice => choice.among([&*plan.rules.level.title]).map(|_| plan)?,
    };
    Ok(Mission::launch(plan, setup)?)
}
