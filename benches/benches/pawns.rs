//! Attributes beside the `game_stat` crate, and a hundred thousand pawns.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion};
use game_stat::prelude::{Stat, StatModifier};
use v4_gameplay::{Attribute, Definitions, Effect, Key, Pawn};

const PAWNS: u32 = 100_000;
/// The quick benchmarks visit this many pawns, since one takes about a nanosecond.
const BATCH: u32 = 1_000;
const SPEED: Key<Attribute> = Key::new("Speed");
const HASTE: Key<Effect> = Key::new("Haste");

const DEFINITIONS: &str = r#"{ "version": 2,
  "stat_blocks": { "Unit": { "attributes": {
    "Health": { "base": 1e9, "min": 0 }, "Armor": { "base": 5 }, "Attack": { "base": 9 }, "Speed": { "base": 600 } } } },
  "damage": [{ "name": "Armor", "multiply": "100 / (100 + target.Armor)" }],
  "effects": {
    "Boots": { "lasts": "forever", "add": { "Speed": 20 } },
    "Banner": { "lasts": 1e6, "multiply": { "Speed": 1.1 } },
    "Mud": { "lasts": 1e6, "multiply": { "Speed": 0.8 } },
    "Plate": { "lasts": "forever", "add": { "Armor": 3 } },
    "Rage": { "lasts": 1e6, "multiply": { "Attack": 1.2 } },
    "Haste": { "lasts": 5, "add": { "Speed": 50 } },
    "Poison": { "lasts": 1e6, "period": 1, "add": { "Health": -1 } },
    "Flames": { "lasts": 1e6, "period": 0.016666667, "damage": 100 },
    "Acid": { "lasts": 1e6, "period": 0.016666667, "add": { "Health": -100 } } } }"#;

/// Every one of its five stages applies to every `Blast`, but for the critical hit, which is rolled.
const COMBAT: &str = r#"{ "version": 2,
  "stat_blocks": { "Unit": { "attributes": {
    "Health": { "base": 1e9, "min": 0 }, "Armor": { "base": 5 }, "Attack": { "base": 9 }, "Speed": { "base": 600 },
    "Crit": { "base": 0.25 }, "Resist": { "base": 0.2 }, "Block": { "base": 2 } } } },
  "damage_types": ["Fire"],
  "damage": [
    { "name": "Power", "multiply": "1 + source.Attack / 100" },
    { "name": "Critical", "chance": "source.Crit", "multiply": 2, "tag": "Critical" },
    { "name": "Armor", "multiply": "100 / (100 + target.Armor)" },
    { "name": "Resistance", "types": ["Fire"], "multiply": "1 - target.Resist" },
    { "name": "Block", "add": "-target.Block" }],
  "effects": {
    "Cut": { "add": { "Health": -20 } },
    "Blast": { "damage": 20, "type": "Fire" },
    "Leech": { "heal": "0.2 * event.amount" } },
  "abilities": { "Lifesteal": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "gain": "Leech" }] } } }"#;

/// With five lasting effects, three of them on `Speed`. Pawns start on different ticks, as in a game.
fn pawn(defs: &Definitions, id: u32, fifth: &str) -> Pawn {
    let mut pawn = Pawn::new(defs, id, "Unit").expect("defined");
    for effect in ["Boots", "Banner", "Mud", "Plate", fifth] {
        pawn.apply(defs, effect).expect("defined");
    }
    (0..=id / 2 % 60).for_each(|_| pawn.step(defs).for_each(drop));
    pawn
}

fn beside_game_stat(criterion: &mut Criterion, defs: &Definitions) {
    let mut pawns: Vec<_> = (0..BATCH).map(|id| pawn(defs, id, "Rage")).collect();
    let modifiers =
        [StatModifier::Flat(20.0), StatModifier::PercentAdd(0.1), StatModifier::PercentAdd(-0.2)];
    let mut stats: Vec<Stat<4>> = (0..BATCH).map(|_| Stat::new(600.0)).collect();
    let _handles: Vec<_> =
        stats.iter_mut().map(|stat| modifiers.map(|it| stat.add_modifier(it))).collect();

    let mut group = criterion.benchmark_group("read 1,000 values");
    let read = |value: Option<f32>| {
        black_box(value);
    };
    group.bench_function("v4", |bench| {
        bench.iter(|| pawns.iter().for_each(|pawn| read(pawn.get(SPEED))))
    });
    group.bench_function("game_stat", |bench| {
        bench.iter(|| stats.iter_mut().for_each(|stat| read(Some(stat.value()))))
    });
    group.finish();

    let mut group = criterion.benchmark_group("add, read, remove, read 1,000 times");
    let ours = |pawn: &mut Pawn| {
        let receipt = pawn.apply(defs, HASTE).ok().flatten().expect("it lasts");
        read(pawn.get(SPEED));
        pawn.revoke(defs, receipt);
        read(pawn.get(SPEED));
        pawn.take_events().for_each(drop);
    };
    let theirs = |stat: &mut Stat<4>| {
        let handle = stat.add_modifier(StatModifier::Flat(50.0));
        read(Some(stat.value()));
        drop(handle);
        read(Some(stat.value()));
    };
    group.bench_function("v4", |bench| bench.iter(|| pawns.iter_mut().for_each(ours)));
    group.bench_function("game_stat", |bench| bench.iter(|| stats.iter_mut().for_each(theirs)));
    group.finish();
}

/// Every other pawn has `fifth` among its five effects, which makes a tenth of all effects.
fn crowd(criterion: &mut Criterion, defs: &Definitions, name: &str, fifth: &str) {
    let mut pawns: Vec<_> =
        (0..PAWNS).map(|id| pawn(defs, id, if id % 2 == 0 { fifth } else { "Rage" })).collect();
    let mut step = || pawns.iter_mut().map(|pawn| pawn.step(defs).count()).sum::<usize>();
    criterion.benchmark_group(name).bench_function("v4", |bench| bench.iter(&mut step));
}

/// One pawn's effects all end in the tick that is measured.
fn ending_at_once(criterion: &mut Criterion, defs: &Definitions, effects: u32) {
    let mut pawn = Pawn::new(defs, 0, "Unit").expect("defined");
    for _ in 0..effects {
        pawn.apply(defs, HASTE).expect("defined");
    }
    (1..5 * 60).for_each(|_| pawn.step(defs).for_each(drop));
    let step = |pawn: &mut Pawn| pawn.step(defs).count();
    criterion
        .benchmark_group(format!("end {effects} effects on one pawn"))
        .bench_function("v4", |bench| {
            bench.iter_batched_ref(|| pawn.clone(), step, BatchSize::LargeInput)
        });
}

/// A hit is sent and delivered, and both pawns' events are taken.
fn hits(criterion: &mut Criterion) {
    let defs = Definitions::from_json("combat.json", COMBAT).expect("valid");
    let mut pawns =
        [0, 1].map(|id| Pawn::new(&defs, id, "Unit").expect("defined").seeded(id.into()));
    pawns[0].grant(&defs, "Lifesteal").expect("defined");
    let mut group = criterion.benchmark_group("one hit");
    for (name, effect) in [("plain", "Cut"), ("five stages and lifesteal", "Blast")] {
        let effect = Key::<Effect>::new(effect);
        let mut hit = || {
            let cast = pawns[0].send(&defs, effect, [1_u32]).expect("defined");
            black_box(cast.deliver(&defs, &mut pawns));
            pawns.iter_mut().map(|pawn| pawn.take_events().count()).sum::<usize>()
        };
        group.bench_function(name, |bench| bench.iter(&mut hit));
    }
    group.finish();
}

fn main() {
    let defs = Definitions::from_json("bench.json", DEFINITIONS).expect("valid");
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    let mut criterion = criterion.sample_size(30).configure_from_args();
    beside_game_stat(&mut criterion, &defs);
    crowd(&mut criterion, &defs, "step 100,000 idle pawns", "Rage");
    crowd(&mut criterion, &defs, "step 100,000 pawns, pulses each second", "Poison");
    crowd(&mut criterion, &defs, "step 100,000 pawns, pulses each tick", "Acid");
    crowd(&mut criterion, &defs, "step 100,000 pawns, hits each tick", "Flames");
    hits(&mut criterion);
    for effects in [500, 5_000, 50_000] {
        ending_at_once(&mut criterion, &defs, effects);
    }
}
