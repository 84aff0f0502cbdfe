//! The faults of an experience that show only once it is loaded.

use v4_core::content::{ContentError, Findings, UnknownName, is_near};
use v4_host::{Component, Setup, StageChoice};
use v4_input::{InputBind, InputContext};
use v4_modes::{Grant, Resource};
use v4_present::{Layout, Widget};

use v4_host::Host;

/// Of the experience `id`, which `host` has loaded.
pub(super) fn all(host: &Host, id: &str) -> Result<(), Findings> {
    let (for_players, for_hud) = (
        "this does nothing on `Hud`; add it to `Player`",
        "this does nothing on a player; add it to `Hud`",
    );
    let mut findings = Findings::default();
    (starts(host, id).into_iter().chain(slots(host)).chain(inputs(host)))
        .chain(blame_all(host, host.world().on_hud::<Component>(), for_players))
        .chain(blame_all(host, host.world().on_hud::<Grant>(), for_players))
        .chain(blame_all(host, host.world().on_seats::<Layout>(), for_hud))
        .chain(blame_all(host, host.world().on_seats::<Widget>(), for_hud))
        .for_each(|fault| findings.push(fault));
    findings.or(())
}

fn blame_all<'a, R: Resource>(
    host: &Host,
    all: impl Iterator<Item = &'a R>,
    cause: &str,
) -> Vec<ContentError> {
    all.map(|resource| host.loader().blame(resource, cause)).collect()
}

/// On the first stage, and then on the map of each mode and playlist that names it.
fn starts(host: &Host, id: &str) -> Vec<ContentError> {
    let (registry, mut setup) = (host.registry(), Setup::new(id));
    if let Err(cause) = host.launch(&setup).map_err(|error| error.to_string()) {
        let is_named = |it: &&Component| matches!(it, Component::Weapon(name) if cause.contains(&format!("`{name}`")));
        let at_weapon = host
            .world()
            .on_seats()
            .find(is_named)
            .map(|weapon| host.loader().blame(weapon, &cause));
        return Vec::from_iter(
            at_weapon.or_else(|| Some(registry.experiences().get(id)?.error(&cause))),
        );
    }
    let rows =
        registry.playlists().into_iter().filter(|(_, row)| row.experience.eq_ignore_ascii_case(id));
    let mode = registry.modes().get(id).map(|mode| (id, &mode.entry_map));
    let fault = |(listing, map): (&str, &String)| {
        setup.stage = StageChoice::listed(map);
        host.launch(&setup).err().map(|cause| registry.blame(listing, cause))
    };
    let first = StageChoice::Number(1);
    let listed = rows.map(|(name, row)| (name.as_str(), &row.map)).chain(mode);
    listed.filter(|(_, map)| StageChoice::listed(map) != first).filter_map(fault).collect()
}

fn slots(host: &Host) -> Vec<ContentError> {
    let slots: Vec<_> = host.world().on_hud().flat_map(Layout::slots).collect();
    let homeless = host.world().on_hud::<Widget>().filter(|widget| !slots.contains(&&widget.slot));
    let cause = |widget: &Widget| match slots.is_empty() {
        true => "no layout is added for its widgets; `StandardHUD` has one".into(),
        false => UnknownName::new("slot", widget.slot.as_str(), slots.iter().map(|it| it.as_str()))
            .to_string(),
    };
    homeless.map(|widget| host.loader().blame(widget, cause(widget))).collect()
}

/// A bind with no key is a fault. A key with no bind is one only if it looks like a slip.
fn inputs(host: &Host) -> Vec<ContentError> {
    let keyed: Vec<_> = host.world().on_seats().flat_map(InputContext::inputs).collect();
    let bound: Vec<_> = host.world().on_seats::<InputBind>().map(|bind| &bind.input).collect();
    let cause = |bind: &InputBind| match keyed.is_empty() {
        true => "no keys are added for its inputs; `SharedInput` has some".into(),
        false => UnknownName::new("input", bind.input.as_str(), keyed.iter().map(|it| it.as_str()))
            .to_string(),
    };
    let keyless = host.world().on_seats::<InputBind>().filter(|bind| !keyed.contains(&&bind.input));
    let mut faults: Vec<_> = keyless.map(|bind| host.loader().blame(bind, cause(bind))).collect();
    for context in host.world().on_seats::<InputContext>() {
        for input in context.inputs().filter(|input| !bound.contains(input)) {
            let meant = bound
                .iter()
                .filter(|it| keyed.contains(it) && context.inputs().all(|own| own != **it))
                .map(|it| it.as_str());
            if meant.clone().any(|it| is_near(input.as_str(), it)) {
                faults.push(
                    host.loader().blame(context, UnknownName::new("input", input.as_str(), meant)),
                );
            }
        }
    }
    faults
}
