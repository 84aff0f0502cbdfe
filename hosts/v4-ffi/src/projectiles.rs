//! Projectiles, areas and auras: the effects whose reach the caller works out.

use std::ffi::c_char;

use v4_core::Id;
use v4_gameplay::Launch;

use crate::objects::{V4Handle, change, read};
use crate::pawns::PawnSet;
use crate::pointers::{array, list_out, out, text};
use crate::status::{Error, V4Status, guard};

/// An aura that a pawn has around it now.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Aura {
    /// The pawn at its centre.
    pub source: u64,
    /// The `v4_key` of the effect that it gives, by which you know whether it is for friends or foes.
    pub effect: u64,
    /// How far it reaches, in metres.
    pub radius: f32,
}

fn slot_of(launch: u64) -> Id<Launch<u64>> {
    Id::from_bits(launch.wrapping_sub(1))
}

fn unknown_launch() -> Error {
    Error::refused("unknown-launch", "that launch has ended, or never was")
}

/// Gives a value of the step that made a launch, such as "Speed". It is NaN if the step has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_launch_value(
    pawns: V4Handle,
    launch: u64,
    name: *const c_char,
    value: *mut f32,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (name, value) = unsafe { (text("name", name)?, out("value", value)?) };
        read(pawns, |set: &PawnSet| {
            let launch = set.state.launches.get(slot_of(launch)).ok_or_else(unknown_launch)?;
            value.write(launch.value(name).unwrap_or(f32::NAN));
            Ok(())
        })
    })
}

/// Lists the targets of the ability that made a launch, to aim at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_launch_targets(
    pawns: V4Handle,
    launch: u64,
    targets: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let targets = unsafe { list_out("targets", targets, capacity, count) }?;
        read(pawns, |set: &PawnSet| {
            let launch = set.state.launches.get(slot_of(launch)).ok_or_else(unknown_launch)?;
            targets.fill(launch.targets().iter().copied())
        })
    })
}

/// Applies a launch's effects to those that it touches: once for an arrow, and again and again for a fire.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_launch_hit(
    pawns: V4Handle,
    launch: u64,
    targets: *const u64,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let targets = unsafe { array("targets", targets, count) }?;
        change(pawns, |set: &mut PawnSet| {
            let launch = set.state.launches.get_mut(slot_of(launch)).ok_or_else(unknown_launch)?;
            launch.hit(targets.iter().copied()).deliver(&set.definitions, &mut set.state);
            Ok(())
        })
    })
}

/// Forgets a launch. Call it when you remove the projectile or the area.
#[unsafe(no_mangle)]
pub extern "C" fn v4_pawns_launch_end(pawns: V4Handle, launch: u64) -> V4Status {
    guard(|| {
        change(pawns, |set: &mut PawnSet| {
            set.state.launches.remove(slot_of(launch)).map(drop).ok_or_else(unknown_launch)
        })
    })
}

/// Lists the auras of all pawns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_auras(
    pawns: V4Handle,
    auras: *mut V4Aura,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let auras = unsafe { list_out("auras", auras, capacity, count) }?;
        read(pawns, |set: &PawnSet| {
            let all = set.state.pawns.iter().flat_map(|pawn| pawn.auras(&set.definitions));
            let all = all.map(|aura| V4Aura {
                source: aura.source(),
                effect: aura.effect().bits(),
                radius: aura.radius(),
            });
            auras.fill(Vec::from_iter(all).into_iter())
        })
    })
}

/// Says which auras reach a pawn now. It gains the effect of each that is new, and loses those of the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_set_auras(
    pawns: V4Handle,
    id: u64,
    auras: *const V4Aura,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let given = unsafe { array("auras", auras, count) }?;
        change(pawns, |set: &mut PawnSet| {
            let mut reaching = Vec::new();
            for (index, aura) in given.iter().enumerate() {
                let source = set.state.pawn(aura.source).map_err(Error::in_item("auras", index))?;
                let mut own = source.auras(&set.definitions);
                reaching.extend(own.find(|own| own.effect().bits() == aura.effect));
            }
            set.with_pawn(id, |pawn, definitions| {
                pawn.set_auras(definitions, &reaching);
                Ok(())
            })
        })
    })
}
