//! A step of 10,000 pawns or agents through the C interface, beside the same work on the libraries.

#![expect(clippy::undocumented_unsafe_blocks, reason = "every call keeps the crate's one contract")]

#[path = "../../../benches/overhead/shared.rs"]
mod shared;

use std::hint::black_box;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use shared::{COUNT, EFFECTS, KIT, compare, direct_crowd, direct_pawns, floor, start_and_goal};
use v4::*;

fn ok(status: V4Status) {
    assert_eq!(status, V4Status::Ok);
}

/// Each step also lists its events.
fn pawns() -> impl FnMut() {
    let (mut pawns, ids) = (0, Vec::from_iter(1..=COUNT as u64));
    ok(unsafe { v4_pawns_create(c"kit".as_ptr(), KIT.as_ptr(), KIT.len(), 60, &mut pawns) });
    ok(unsafe { v4_pawns_add(pawns, ids.as_ptr(), COUNT, c"Person".as_ptr(), 0) });
    for tick in 0..60 {
        for id in ids.iter().skip(tick).step_by(60) {
            for effect in EFFECTS.map(|effect| format!("{effect}\0")) {
                ok(unsafe { v4_pawns_apply(pawns, *id, effect.as_ptr().cast(), 1.0, null_mut()) });
            }
        }
        ok(v4_pawns_step(pawns));
    }
    let mut events = Vec::with_capacity(COUNT);
    move || {
        ok(v4_pawns_step(pawns));
        ok(unsafe { v4_pawns_events(pawns, events.as_mut_ptr(), COUNT, &mut 0) });
        black_box(&events);
    }
}

/// Each step also lists every agent.
fn crowd() -> impl FnMut() {
    let (mut mesh, mut crowd, (corners, indices)) = (0, 0, floor());
    ok(unsafe { v4_mesh_bake(corners.as_ptr().cast(), 4, indices.as_ptr(), 6, null(), &mut mesh) });
    ok(unsafe { v4_crowd_create(null(), &mut crowd) });
    for (start, velocity) in (0..COUNT).map(start_and_goal) {
        let kind = MaybeUninit::new(V4GoalKind::Velocity);
        let vector = V4Vec3 { x: velocity.x, y: 0.0, z: velocity.y };
        let goal = V4Goal { kind, vector, speed: 0.0, place: 0 };
        let agent = V4NewAgent { position: start.into(), radius: 0.0, goal };
        ok(unsafe { v4_crowd_add(crowd, &agent, 1, &mut 0) });
    }
    let mut agents = Vec::with_capacity(COUNT);
    move || {
        ok(v4_crowd_step(crowd, mesh));
        ok(unsafe { v4_crowd_agents(crowd, agents.as_mut_ptr(), COUNT, &mut 0) });
        black_box(&agents);
    }
}

fn main() {
    compare("10,000 pawns", pawns(), direct_pawns());
    compare("10,000 agents", crowd(), direct_crowd());
}
