//! What holds of any tree, tried on random ones.

use v4_behavior::v4_core::Rng;
use v4_behavior::v4_core::save::edit_test;
use v4_behavior::{
    Brain, Call, Host, Kind, Node, Seconds, Status, Tick, TickRate, Transition, Tree, TreeDef,
    Until, Value, stock,
};

use crate::stage::{Fact, Play, StageTree, TASKS, vocabulary};
use crate::trees::FIGHTER;

fn pick<'a>(rng: &mut Rng, all: &[&'a str]) -> &'a str {
    all[rng.below(all.len() as u32) as usize]
}

fn condition(rng: &mut Rng) -> &'static str {
    pick(
        rng,
        &[
            "a",
            "b",
            "not c",
            "a or c",
            "health < 0.5",
            "health >= 0.3",
            "count > 1",
            "count < 2 and b",
            "random < 0.3",
        ],
    )
}

fn node(rng: &mut Rng, depth: u32) -> Node {
    let count = if depth == 0 { 0 } else { 1 + rng.below(3) };
    let children = Vec::from_iter((0..count).map(|_| node(rng, depth - 1)));
    let mut own = match if depth == 0 { rng.below(4) } else { 3 + rng.below(7) } {
        0 => Node::wait(Seconds(rng.between(0.0..0.2))),
        1 => Node::set("count", pick(rng, &["0", "count + 1"])),
        2 | 3 => Node::task(pick(rng, &TASKS))
            .with("ticks", pick(rng, &["0", "1", "7", "1000000000"]))
            .with("fails", pick(rng, &["false", "false", "a"])),
        4 => Node::sequence(children),
        5 | 6 => Node::priority(children),
        7 => {
            Node::parallel([Until::All, Until::Any, Until::First][rng.below(3) as usize], children)
        }
        8 => Node::utility(children.into_iter().map(|child| match rng.below(3) {
            0 => child.for_each("foes", "foe").score("threat(foe)"),
            _ => child.score(pick(rng, &["health", "count", "0.5"])),
        })),
        _ => Node::states((0..).zip(children).map(|(at, child): (u32, Node)| {
            let next = &((at + 1) % count).to_string();
            child.named(&at.to_string()).transition(match rng.below(4) {
                0 => Transition::on("bang", next),
                1 => Transition::after_success(next),
                _ => Transition::when(condition(rng), next),
            })
        })),
    };
    for _ in 0..2 {
        own = match rng.below(20) {
            0 | 1 => own.when(condition(rng)),
            2 | 3 => own.during(condition(rng)),
            4 => own.on("bang"),
            5 => own.cooldown(Seconds(0.15)),
            6 => own.timeout(Seconds(0.15)),
            7 => own.repeat(2),
            8 => own.repeat_forever(),
            9 => own.optional(),
            10 => own.hold(Node::task("sing")),
            _ => own,
        };
    }
    own
}

fn random_tree(rng: &mut Rng) -> StageTree {
    thinking_every(Seconds([0.0, 0.05][rng.below(2) as usize]), rng)
}

fn thinking_every(think: Seconds, rng: &mut Rng) -> StageTree {
    loop {
        let written = TreeDef::new(node(rng, 3)).variable("count", Kind::Number);
        let written = written.variable("foe", Kind::Target).thinking_every(think);
        if let Ok(tree) = Tree::build(&written, &vocabulary(), TickRate::DEFAULT) {
            return tree;
        }
    }
}

/// Changes the world a little, and steps.
fn fidget(play: &mut Play, rng: &mut Rng) {
    match rng.below(16) {
        flag @ 0..3 => play.stage.flags[flag as usize] ^= true,
        3 => play.stage.health = rng.between(0.0..1.0),
        4 => play.stage.threats = (0..rng.below(3)).map(|_| rng.between(0.0..1.0)).collect(),
        5 => play.brain.signal(&play.tree, "bang").expect("it has that"),
        _ => {}
    }
    let step = match &mut play.trace {
        Some(trace) => play.brain.step_traced(&play.tree, &mut play.stage, play.now, trace),
        None => play.brain.step(&play.tree, &mut play.stage, play.now),
    };
    if step.is_err() {
        play.brain.restart(&play.tree, &mut play.stage, play.now);
    }
    play.now.0 += 1;
}

#[test]
fn every_task_that_begins_is_stopped_exactly_once() {
    let (mut rng, mut begun) = (Rng::new(1), 0);
    for case in 0..600 {
        let mut play = Play::of(random_tree(&mut rng));
        for _ in 0..120 {
            match rng.below(100) {
                0 => play.tree = random_tree(&mut rng),
                1 => play.brain.restart(&play.tree, &mut play.stage, play.now),
                _ => fidget(&mut play, &mut rng),
            }
        }
        play.brain.restart(&play.tree, &mut play.stage, play.now);
        for task in TASKS {
            let mut running = 0;
            for line in play.stage.log.iter().filter(|line| line.contains(task)) {
                running += if line.starts_with('+') { 1 } else { -1 };
                assert!(running >= 0, "case {case}");
                begun += 1;
            }
            assert_eq!(running, 0, "case {case}");
        }
    }
    assert!(begun > 20_000, "{begun}");
}

#[test]
fn sleeping_saving_and_tracing_change_nothing() {
    let mut seeds = Rng::new(2);
    for case in 0..400 {
        let mut plain =
            Play::of(thinking_every(Seconds([0.0, 0.05][case as usize % 2]), &mut seeds));
        let (mut restless, mut saved) = (plain.clone(), plain.clone());
        saved.trace = Some(Vec::new());
        let mut rngs = [(); 3].map(|()| Rng::new(case));
        for tick in 0..80 {
            if case % 2 == 0 {
                restless.brain.rethink();
            }
            let json = serde_json::to_string(&saved.brain).unwrap();
            saved.brain =
                serde_json::from_str::<Brain>(&json).unwrap().restore(&saved.tree).unwrap();
            for (play, rng) in [&mut plain, &mut restless, &mut saved].into_iter().zip(&mut rngs) {
                fidget(play, rng);
            }
            assert_eq!(plain.stage.log, restless.stage.log, "case {case} at {tick}");
            assert_eq!((&plain.brain, &plain.stage), (&saved.brain, &saved.stage), "case {case}");
        }
        assert_eq!(plain.explain(), saved.explain());
    }
}

#[test]
fn a_brain_that_was_edited_is_refused_or_plays_on() {
    let mut rng = Rng::new(3);
    for case in 0..12 {
        let mut play = if case == 0 { Play::new(FIGHTER) } else { Play::of(random_tree(&mut rng)) };
        (0..40).for_each(|_| fidget(&mut play, &mut rng));
        let report = edit_test(&play.brain, case, 300, |brain: Brain| {
            let mut play = Play { brain: brain.restore(&play.tree)?, ..play.clone() };
            drop(play.explain());
            (0..10).for_each(|_| fidget(&mut play, &mut rng));
            Ok(())
        });
        report.unwrap_or_else(|fault| panic!("case {case}: {fault}"));
    }
}

/// Its facts change with the tick, and its tasks keep no log.
struct Quiet(u64);

impl Host for Quiet {
    type Task = usize;
    type Fact = Fact;

    fn fact(&self, fact: Fact, _: Value) -> Value {
        (self.0 / if let Fact::Flag(at) = fact { 3 + at as u64 } else { 7 })
            .is_multiple_of(2)
            .into()
    }

    fn run(&mut self, _: usize, call: &mut Call<'_>) -> Status {
        if call.ticks().0 < 2 { Status::Running } else { Status::Success }
    }
}

#[test]
fn a_step_allocates_nothing() {
    let mut rng = Rng::new(4);
    for _ in 0..100 {
        let tree = random_tree(&mut rng);
        let (mut brain, mut has_run_away) = (Brain::new(&tree, 0, Tick(0)), false);
        let count = allocation_counter::measure(|| {
            for tick in 0..100 {
                brain.signal(&tree, "bang").unwrap();
                brain.set(&tree, "Count", 1.0).unwrap();
                has_run_away |= brain.step(&tree, &mut Quiet(tick), Tick(tick)).is_err();
            }
        });
        assert!(count.count_total == 0 || has_run_away);
    }
}

#[test]
fn the_stock_guards_brain_is_under_256_bytes() {
    let vocabulary = stock::vocabulary::<stock::Task, stock::Fact>();
    for file in [stock::guard(), stock::soldier()] {
        let tree = Tree::read(&file, &vocabulary, TickRate::DEFAULT).unwrap();
        let heap = allocation_counter::measure(|| {
            drop(std::hint::black_box(Brain::new(&tree, 0, Tick(0))))
        });
        let bytes = size_of::<Brain>() as u64 + heap.bytes_total;
        assert!(bytes < 256, "{bytes}");
    }
}
