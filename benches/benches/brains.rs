//! A frame of 10,000 brains of 30 nodes, beside `bonsai-bt` making the same decisions.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::time::{Duration, Instant};

use bonsai_bt::{BT, Behavior, Event, UpdateArgs};
use v4_behavior::{
    Brain, Call, Host, Kind, Node, Seconds, Status, Tick, TickRate, Tree, TreeDef, Value,
    Vocabulary,
};
use v4_core::Rng;

const BRAINS: usize = 10_000;
const FRAMES: u64 = 1200;
/// Five branches in order of priority, each of which repeats so many tasks while its need is over a half.
const BRANCHES: [usize; 5] = [5, 5, 5, 5, 4];
const NEEDS: [&str; 5] = ["fear", "anger", "doubt", "hunger", "duty"];
const TASKS: [&str; 5] = ["turn", "walk", "look", "speak", "use"];

#[derive(Clone, Copy, Default, PartialEq)]
struct Agent {
    needs: [f32; 5],
    progress: u32,
    /// Of every task that it has been given, in order.
    checksum: u32,
}

impl Agent {
    /// Returns whether the task is over, which it is in every twentieth call.
    fn work(&mut self, task: u32) -> bool {
        self.checksum = self.checksum.wrapping_mul(31).wrapping_add(task);
        self.progress += 1;
        self.progress.is_multiple_of(20)
    }
}

impl Host for Agent {
    type Task = u32;
    type Fact = usize;

    fn fact(&self, need: usize, _: Value) -> Value {
        self.needs[need].into()
    }

    fn run(&mut self, task: u32, _: &mut Call<'_>) -> Status {
        if self.work(task) { Status::Success } else { Status::Running }
    }
}

fn our_tree(root: Node, think: Seconds) -> Tree<u32, usize> {
    let tasks = (0..).zip(TASKS);
    let names = tasks.fold(Vocabulary::default(), |all, (at, name)| all.task(name, at, &[]));
    let needs = NEEDS.into_iter().enumerate();
    let names = needs.fold(names, |all, (at, name)| all.fact(name, at, Kind::Number));
    Tree::build(&TreeDef::new(root).thinking_every(think), &names, TickRate::DEFAULT)
        .expect("valid")
}

fn our_branches() -> Node {
    Node::priority(BRANCHES.into_iter().zip(NEEDS).map(|(tasks, need)| {
        let tasks = TASKS[..tasks].iter().map(|name| Node::task(name));
        Node::sequence(tasks).repeat_forever().during(&format!("{need} > 0.5"))
    }))
}

#[derive(Clone, Copy)]
enum Action {
    /// It runs while its branch is the first that can.
    Guard(usize),
    Task(u32),
}

/// Its selector with no memory would begin each sequence again in every tick, and be slower. So each
/// branch has a guard, whose success sends the selector back to the top.
fn their_branches() -> Behavior<Action> {
    let branches = BRANCHES.into_iter().enumerate().map(|(at, tasks)| {
        let tasks = (0..tasks as u32).map(|task| Behavior::Action(Action::Task(task)));
        Behavior::While(Behavior::Action(Action::Guard(at)).into(), tasks.collect())
    });
    Behavior::While(Behavior::WaitForever.into(), vec![Behavior::Select(branches.collect())])
}

/// Times each frame, between which the needs of one agent in 120 change. Returns the agents at the end.
fn measure(name: &str, runner: &str, mut frame: impl FnMut(&mut [Agent], Tick)) -> Vec<Agent> {
    let mut rng = Rng::new(1);
    let mut needs =
        move || [0, 1, 2, 3, 4].map(|at| if at == 4 { 1.0 } else { rng.between(0.0..0.65) });
    let agent = |at| Agent { needs: needs(), progress: at as u32, checksum: 0 };
    let mut agents = Vec::from_iter((0..BRAINS).map(agent));
    // The first frame, in which all begin, is not timed.
    frame(&mut agents, Tick(0));
    let mut times = Vec::from_iter((1..=FRAMES).map(|tick| {
        agents.iter_mut().skip(tick as usize % 120).step_by(120).for_each(|it| it.needs = needs());
        let start = Instant::now();
        frame(&mut agents, Tick(tick));
        start.elapsed()
    }));
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let (slow, worst) = (times[times.len() * 99 / 100], times[times.len() - 1]);
    for (which, time) in [("", mean), (", the slowest in 100", slow), (", the worst", worst)] {
        println!(
            "test 10,000 brains {name}{which}/{runner} ... bench: {} ns/iter",
            time.as_nanos()
        );
    }
    agents
}

fn ours(name: &str, tree: &Tree<u32, usize>) -> Vec<Agent> {
    let mut brains = Vec::from_iter((0..BRAINS as u64).map(|seed| Brain::new(tree, seed, Tick(0))));
    measure(name, "v4", |agents, now| {
        for (brain, agent) in brains.iter_mut().zip(agents) {
            brain.step(tree, agent, now).expect("it waits");
        }
    })
}

fn theirs(name: &str, behavior: Behavior<Action>) -> Vec<Agent> {
    let mut brains = vec![BT::new(behavior, ()); BRAINS];
    let event = Event::from(UpdateArgs { dt: 1.0 / 60.0 });
    measure(name, "bonsai-bt", |agents, _| {
        for (brain, agent) in brains.iter_mut().zip(agents) {
            brain.tick(&event, &mut |call, ()| {
                let status = match *call.action {
                    Action::Guard(at) if agent.needs[..at].iter().any(|it| *it > 0.5) => {
                        bonsai_bt::Success
                    }
                    Action::Guard(at) if agent.needs[at] <= 0.5 => bonsai_bt::Failure,
                    Action::Task(task) if agent.work(task) => bonsai_bt::Success,
                    _ => bonsai_bt::Running,
                };
                (status, call.dt)
            });
        }
    })
}

fn main() {
    let (tree, name) = (our_tree(our_branches(), Seconds(0.0)), "that think in every tick");
    assert_eq!(tree.node_count(), 30);
    assert!(ours(name, &tree) == theirs(name, their_branches()), "they decided differently");
    ours("that think ten times a second", &our_tree(our_branches(), Seconds(0.1)));
    ours("that wait", &our_tree(Node::wait(Seconds(3600.0)), Seconds(0.1)));
    theirs("that wait", Behavior::Wait(3600.0));
}
