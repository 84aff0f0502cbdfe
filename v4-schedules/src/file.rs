use serde::Deserialize;
use v4_core::content::{Document, Findings, Named, Table, UnknownName, Version};
use v4_core::{Seconds, TickRate};

use crate::waypoint::Waypoint;
use crate::{InvalidRoutine, Node, Routine};

/// The routines of one file, by the name of their character.
#[derive(Clone, Debug, PartialEq)]
pub struct Routines(Table<Routine>);

/// The routines of named characters.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<2>,
    /// Each character's routine, by name.
    routines: Table<RoutineFile>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RoutineFile {
    /// The places that the character goes round, in order.
    nodes: Vec<Node>,
    /// Its walking speed, in metres a second.
    speed: Option<f32>,
    /// How long it looks around when it investigates.
    looking: Option<Seconds>,
    /// How many times as fast it goes when it chases or flees.
    running: Option<f32>,
    /// Where it flees to.
    refuge: Option<Waypoint>,
}

impl Named for RoutineFile {
    const KIND: &'static str = Routine::KIND;
}

impl Routines {
    /// Reads a JSON file: `"version"`, which is 1 or 2, and `routines`, an object keyed by name. Each has `nodes`,
    /// and perhaps `speed`, `running`, `looking` and `refuge`, as the methods of [`Routine`] describe.
    pub fn read(document: &Document, rate: TickRate) -> Result<Routines, Findings> {
        const MAX_FINDINGS: usize = 50;
        let (mut routines, mut findings) = (Table::default(), Findings::default());
        for (name, RoutineFile { nodes, speed, running, looking, refuge }) in
            document.read::<File>()?.routines
        {
            let routine = Routine::new(nodes, rate)
                .and_then(|it| speed.into_iter().try_fold(it, Routine::with_speed))
                .and_then(|it| looking.into_iter().try_fold(it, Routine::with_looking))
                .and_then(|it| running.into_iter().try_fold(it, Routine::with_running))
                .and_then(|it| match refuge {
                    None => Ok(it),
                    Some(Waypoint::Cell(cell)) => Ok(it.with_refuge(cell)),
                    Some(Waypoint::Point(point)) => it.with_refuge_at(point),
                });
            let key = match routine {
                Err(InvalidRoutine::Speed(_)) => "speed",
                Err(InvalidRoutine::Running(_)) => "running",
                _ => "nodes",
            };
            let added = routine.map_err(|cause| cause.to_string()).and_then(|it| {
                routines.insert(name.as_str(), it).map_err(|cause| cause.to_string())
            });
            findings.take(
                added.map_err(|cause| document.error(&format!("routines.{name}.{key}"), cause)),
            );
            if findings.iter().len() == MAX_FINDINGS {
                break;
            }
        }
        findings.or(Routines(routines))
    }

    /// Looks up a routine by name, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Routine, UnknownName> {
        self.0.find(name)
    }

    /// Every routine, with its name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Routine)> {
        self.0.iter().map(|(name, routine)| (name.as_str(), routine))
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(Routines, File, "routines");
