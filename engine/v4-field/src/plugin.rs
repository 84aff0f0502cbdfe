//! A genre as a plugin of `v4-host`.

use v4_core::content::{ContentError, Files, Findings};
use v4_core::feel::{Metric, Statistic};
use v4_core::{Seat, Simulation, gadgets, takedowns};
use v4_gameplay::director::Tunings;
use v4_host::{
    BoxError, Component, Content, FeelGate, Game, Host, HostError, Launcher, ModeInfo, Plugin,
    Running, Setup, StageChoice, World,
};
use v4_modes::{Bundle, Feature, Registry, Role, WorldKind};

use crate::plan::{levels, own};
use crate::{Genre, GenreBot, Mission, Plan, Versus, definitions, ticks};

/// A genre's built-in files, with the field's and the catalogues that they rest on.
pub fn default_files<G: Genre>() -> Files {
    shared_files().under(G::files())
}

fn shared_files() -> Files {
    let files =
        v4_core::embed!("content", ["field/actions.json", "field/perks.json", "field/sentry.json"])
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
    registry.add_feature(G::CELL.name(), feature::<G>(None))?;
    if G::VERSUS.is_some() {
        registry.add_feature(&format!("{}Versus", G::CELL), feature::<G>(G::VERSUS))?;
    }
    registry.try_add_definitions(definitions::read::<G>(files));
    if !registry.has_action_set("TopDown") {
        registry.add_document(&files.document("field/actions.json")?)?;
    }
    registry.add_document(&own::<G>(files, "mode.json")?)
}

fn feature<G: GenreBot>(versus: Option<Versus>) -> Feature<World> {
    let feature = Feature::new().assets(Bundle::Shared, default_files::<G>().embedded_paths());
    feature.on_activate("read-level", Role::Both, move |context| {
        let plan = Plan::<G>::load_mode(context.files(), versus)?;
        context.add(mode_info(&plan)?)?;
        #[cfg(feature = "cheats")]
        crate::cheats::all().into_iter().try_for_each(|cheat| context.add(cheat))?;
        context.add(plan)?;
        context.add(Launcher::new(launch::<G>))
    })
}

/// Reads a genre's rules, starts each of its levels, and reports every fault and warning. It leaves `mode.json` to the host, or to [`Plan::standard`].
pub fn check<G: Genre>(files: &Files) -> Result<(), Findings> {
    check_each::<G>(files, |_, _| {})
}

/// As [`check`], with more that is checked of each level.
pub(crate) fn check_each<G: Genre>(
    files: &Files,
    more: impl Fn(&Plan<G>, &mut Findings),
) -> Result<(), Findings> {
    let (mut found, mut has_loaded) = (Findings::default(), false);
    for versus in [None].into_iter().chain(G::VERSUS.map(Some)) {
        let Some(first) = found.take(Plan::<G>::load_mode(files, versus)) else { break };
        has_loaded = true;
        let later = Vec::from_iter(
            (2..=levels::<G>(versus).len()).map(|stage| first.clone().on_stage(stage)),
        );
        for plan in [Ok(first)].into_iter().chain(later) {
            if let Some(plan) = found.take(plan) {
                try_out(&plan, &mut found);
                more(&plan, &mut found);
            }
        }
    }
    let file = own::<G>(files, "director.json").ok().filter(|_| has_loaded);
    file.into_iter()
        .for_each(|file| _ = found.take(Tunings::find_unused(&file, G::CELL, G::KNOBS)));
    found.or(())
}

/// The faults that show once a plan's level is started, and the plan's warnings.
fn try_out<G: Genre>(plan: &Plan<G>, found: &mut Findings) {
    found.take(Mission::start(plan, &Setup::new(G::MODE)));
    plan.warnings().iter().for_each(|warning| found.push(warning.clone()));
}

fn mode_info<G: GenreBot>(plan: &Plan<G>) -> Result<ModeInfo, ContentError> {
    let (rules, mut info) = (&plan.rules, ModeInfo::default());
    let metric = Metric::new(
        G::CELL,
        &format!("{}P95FrameMs", G::CELL),
        Statistic::P95,
        FeelGate::BUDGET_MS,
    );
    let mut gate = FeelGate::new(
        metric,
        Setup::new(rules.versus.map_or(G::MODE, |versus| versus.mode)),
        FeelGate::FRAMES,
    );
    gate.lead_in = ticks(G::LEAD_IN);
    info.stages = plan.titles()?;
    info.feel_gate = Some(gate);
    info.briefing =
        Some(format!("{}{}-briefing", G::FOLDER, if rules.is_versus() { "-versus" } else { "" }));
    info.loadout = rules.loadout();
    Ok(info)
}

pub(crate) fn is_gltf(path: &str) -> bool {
    [".glb", ".gltf"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

fn launch<G: GenreBot>(world: &World, setup: &Setup) -> Result<Box<dyn Game>, BoxError> {
    let (plan, disk) =
        (Plan::<G>::loaded(world).ok_or("the cell's feature is not active")?, Files::folder(""));
    let plan = match &setup.stage {
        StageChoice::File(path) if is_gltf(path) => plan.on_model(&disk, path)?,
        StageChoice::File(path) => plan.on_level(&disk.document(path)?)?,
        choice => match choice.among(plan.titles()?.iter().map(String::as_str))? {
            0 => plan,
            index => plan.on_stage(index + 1)?,
        },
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
        Plan::of_mode(files, G::MODE)
    }

    /// As [`standard`](Self::standard), for any mode of the genre's `mode.json`, such as its [`Versus`].
    pub fn of_mode(files: &Files, mode: &str) -> Result<Plan<G>, Findings> {
        let refusal =
            |cause: &dyn ToString| Findings::from(ContentError::new(mode, cause.to_string()));
        let content = Content::new(&[headless_plugin::<G>()]).with_files(files.clone());
        let mut host =
            Host::new(&content, WorldKind::DedicatedServer).map_err(|error| match error {
                HostError::Content(findings) => findings,
                other => refusal(&other),
            })?;
        // The loader tells of a file's faults in one message, and `load` has each with its place.
        host.load(mode)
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
