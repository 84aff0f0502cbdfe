//! What makes a map a stage of the campaign: its routes, and a boss's arena that each leads to.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use v4_arcade::{Bot, Mission, Stage};
use v4_core::content::{ContentError, Findings, loosely};

use crate::Campaign;
use crate::campaign::Listed;

const ROUTES: RangeInclusive<usize> = 2..=3;

pub(crate) fn stages(campaign: &Campaign) -> Result<(), Findings> {
    let mut found = Findings::default();
    if campaign.stages.is_empty() {
        found.push(campaign.file.error("stages", "there must be at least one"));
    }
    #[cfg(feature = "view")]
    let art = found.take(v4_arcade::Art::load(&campaign.files));
    for (at, listed) in campaign.stages.iter().enumerate() {
        let fault =
            |key: &str, cause: String| campaign.file.error(&format!("stages[{at}].{key}"), cause);
        let Some(stage) = found.take(campaign.read(listed)) else { continue };
        #[cfg(feature = "view")]
        if let Some(art) = &art {
            found.take(art.check_stage(&stage, &campaign.rules));
        }
        found.take(check_routes(campaign, listed, stage, fault));
    }
    found.or(())
}

fn check_routes(
    campaign: &Campaign,
    listed: &Listed,
    stage: Stage,
    fault: impl Fn(&str, String) -> ContentError,
) -> Result<(), Findings> {
    let (mut found, map) = (Findings::default(), &listed.map);
    stage.warnings().iter().for_each(|warning| found.push(warning.clone()));
    let drawn: BTreeSet<_> = stage.routes().map(loosely).collect();
    if !ROUTES.contains(&drawn.len()) {
        found.push(fault(
            "map",
            format!("a stage has 2 or 3 routes, and {map} has {}", drawn.len()),
        ));
    }
    if drawn.len() != listed.routes.len()
        || drawn != listed.routes.iter().map(|it| loosely(it)).collect()
    {
        let drawn = Vec::from_iter(stage.routes()).join("`, `");
        found.push(fault(
            "routes",
            format!("these are not the routes of {map}, which has `{drawn}`"),
        ));
    }
    if stage.boss(&campaign.rules).is_none() {
        found.push(fault("map", format!("{map} does not end in an arena with a boss in it")));
    }
    let mission = Mission::with_kits(campaign.rules.clone(), stage, Vec::new());
    for route in mission.stage().routes().take(*ROUTES.end()) {
        if !Bot::new(&mission, Some(route)).is_ok_and(|bot| bot.has_a_way()) {
            found.push(fault(
                "map",
                format!("a player cannot get through {map} by the route `{route}`; look for a gap, a wall, or a floor whose layer is not named as ground"),
            ));
        }
    }
    found.or(())
}
