//! A genre as a plugin of `v4-host`.

use v4_core::content::{ContentError, Files, Findings};
use v4_core::feel::{Metric, Statistic};
use v4_core::{Seat, Seconds, Simulation, gadgets, takedowns};
use v4_gameplay::director::Tunings;
use v4_host::{
    BoxError, Component, Content, FeelGate, Game, Host, HostError, Launcher, ModeInfo, Plugin,
    Running, Setup, StageChoice, World,
};
use v4_modes::{Bundle, Feature, Registry, Role, WorldKind};

use crate::plan::own;
use crate::rules::Rules;
use crate::{Genre, GenreBot, Mission, Plan, definitions, ticks};

/// A genre's built-in files, with the field's and the catalogues that they rest on.
pub fn default_files<G: Genre>() -> Files {
    shared_files().under(G::files())
}

fn shared_files() -> Files {
    let files = v4_core::embed!("content", ["field/actions.json", "field/sentry.json"])
        .under(definitions::built_in());
    #[cfg(feature = "view")]
    let files = files.under(v4_core::embed!(
        "content",
        ["field/sounds.json", "field/text/en.ftl", "field/text/pt.ftl", "field/view.json"]
    ));
    files.under(gadgets::default_files()).under(takedowns::default_files())
}

/// A genre for a host that shows nothing, such as a server. It publishes the mode that the genre's
/// `mode.json` describes, and a feature with its cell's name.
pub const fn headless_plugin<G: GenreBot>() -> Plugin {
    Plugin::new(default_files::<G>, register::<G>, check::<G>)
}

pub(crate) fn register<G: GenreBot>(
    registry: &mut Registry<World>,
    files: &Files,
) -> Result<(), Findings> {
    let feature = Feature::new().assets(Bundle::Shared, default_files::<G>().embedded_paths());
    let feature = feature.on_activate("read-level", Role::Both, |context| {
        let plan = Plan::<G>::load(context.files())?;
        context.add(mode_info(&plan.rules, G::MODE, G::FOLDER, G::LEAD_IN))?;
        #[cfg(feature = "cheats")]
        crate::cheats::all().into_iter().try_for_each(|cheat| context.add(cheat))?;
        context.add(plan)?;
        context.add(Launcher::new(launch::<G>))
    });
    registry.add_feature(G::CELL.name(), feature)?;
    registry.try_add_definitions(definitions::read::<G>(files));
    if !registry.has_action_set("TopDown") {
        registry.add_document(&files.document("field/actions.json")?)?;
    }
    registry.add_document(&own::<G>(files, "mode.json")?)
}

/// Reads a genre's rules, starts its level, and reports every fault and warning. It leaves `mode.json` to the host, or to [`Plan::standard`].
pub fn check<G: Genre>(files: &Files) -> Result<(), Findings> {
    try_out(&Plan::<G>::load(files)?, files).or(())
}

/// The faults that show once a plan's level is started, and the plan's warnings.
pub(crate) fn try_out<G: Genre>(plan: &Plan<G>, files: &Files) -> Findings {
    let mut found = Findings::default();
    if let Some(file) = found.take(own::<G>(files, "director.json")) {
        found.take(Tunings::find_unused(&file, G::CELL, G::KNOBS));
    }
    found.take(Mission::start(plan, &Setup::new(G::MODE)));
    plan.warnings().iter().for_each(|warning| found.push(warning.clone()));
    found
}

fn mode_info(rules: &Rules, mode: &str, folder: &str, lead_in: Seconds) -> ModeInfo {
    let name = format!("{}P95FrameMs", rules.cell);
    let metric = Metric::new(rules.cell, &name, Statistic::P95, FeelGate::BUDGET_MS);
    let (mut info, mut gate) =
        (ModeInfo::default(), FeelGate::new(metric, Setup::new(mode), FeelGate::FRAMES));
    gate.lead_in = ticks(lead_in);
    info.stages = vec![rules.level.title.clone()];
    info.feel_gate = Some(gate);
    info.briefing = Some(format!("{folder}-briefing"));
    info.loadout = rules.loadout();
    info
}

fn launch<G: GenreBot>(world: &World, setup: &Setup) -> Result<Box<dyn Game>, BoxError> {
    let plan = Plan::<G>::loaded(world).ok_or("the cell's feature is not active")?;
    let plan = match &setup.stage {
        StageChoice::File(path) => plan.on_level(&Files::folder("").document(path)?)?,
        choice => choice.among([&*plan.rules.level.title]).map(|_| plan)?,
    };
    Ok(Running::<Mission<G>>::start(plan, setup)?)
}

impl<G: GenreBot> Plan<G> {
    /// The plan of the experience that is loaded in a host's world, with the first seat's verbs and gadgets.
    pub fn loaded(world: &World) -> Option<Plan<G>> {
        let mut plan =
            world.resource::<Plan<G>>()?.clone().granting(world.grants(Seat::FIRST).cloned());
        plan.rules.kit = Component::gadgets(world.on_seat(Seat::FIRST));
        Some(plan)
    }

    /// The plan that a [`Host`] plays the genre's own mode by: as [`load`](Self::load) reads it, with
    /// the verbs and gadgets that `mode.json` gives. Of that file's faults, it may report only the first.
    pub fn standard(files: &Files) -> Result<Plan<G>, Findings> {
        let refusal =
            |cause: &dyn ToString| Findings::from(ContentError::new(G::MODE, cause.to_string()));
        let content = Content::new(&[headless_plugin::<G>()]).with_files(files.clone());
        let mut host =
            Host::new(&content, WorldKind::DedicatedServer).map_err(|error| match error {
                HostError::Content(findings) => findings,
                other => refusal(&other),
            })?;
        // The loader tells of a file's faults in one message, and `load` has each with its place.
        host.load(G::MODE)
            .map_err(|cause| Plan::<G>::load(files).err().unwrap_or_else(|| refusal(&cause)))?;
        let cause = format!("the experience does not list the feature `{}`", G::CELL);
        let plan = Plan::loaded(host.world()).ok_or_else(|| refusal(&cause))?;
        let gadget =
            host.world().on_seat(Seat::FIRST).find(|own| matches!(own, Component::Gadget(_)));
        match (plan.rules.gadgets_for(&[]).err(), gadget) {
            (Some(cause), Some(gadget)) => Err(host.loader().blame(gadget, cause).into()),
            _ => Ok(plan),
        }
    }
}
