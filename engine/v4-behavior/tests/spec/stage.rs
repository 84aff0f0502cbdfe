//! A host whose facts a test sets, and whose tasks write down what happens to them.

use v4_behavior::{
    Brain, Call, Decision, Document, Ending, Findings, Host, Kind, Memory, Param, Status, TargetId,
    Tick, TickRate, Tree, Value, Vocabulary,
};

pub(crate) const TASKS: [&str; 4] = ["eat", "run", "sing", "work"];
pub(crate) type StageTree = Tree<usize, Fact>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Flag(usize),
    Health,
    Foes,
    Threat,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stage {
    /// `a`, `b` and `c`.
    pub flags: [bool; 3],
    pub health: f32,
    /// That of each foe, by its id.
    pub threats: Vec<f32>,
    /// `+eat` as that begins, and then `eat ok`, `eat failed` or `eat cut`.
    pub log: Vec<String>,
    pub calls: usize,
}

/// Each task lasts so many `ticks`, for ever by default, and then succeeds unless it `fails`.
pub(crate) fn vocabulary() -> Vocabulary<usize, Fact> {
    let params = [
        Param::optional("ticks", Kind::Number, Value::Number(1e9)),
        Param::optional("fails", Kind::Flag, Value::Flag(false)),
        Param::optional("on", Kind::Target, Value::None),
    ];
    let tasks = TASKS.into_iter().enumerate();
    let all = tasks.fold(Vocabulary::default(), |all, (at, name)| all.task(name, at, &params));
    let flags = ["a", "b", "c"].into_iter().enumerate();
    flags
        .fold(all, |all, (at, name)| all.fact(name, Fact::Flag(at), Kind::Flag))
        .fact("health", Fact::Health, Kind::Number)
        .fact_about("threat", Fact::Threat, Kind::Target, Kind::Number)
        .targets("foes", Fact::Foes)
        .event("bang")
}

impl Host for Stage {
    type Task = usize;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        match fact {
            Fact::Flag(at) => self.flags[at].into(),
            Fact::Health => self.health.into(),
            Fact::Threat | Fact::Foes => {
                let threat =
                    subject.target().and_then(|id| self.threats.get(u64::from(id) as usize));
                threat.map_or(0.0, |threat| *threat).into()
            }
        }
    }

    fn targets(&self, _: Fact, visit: &mut dyn FnMut(TargetId)) {
        (0..self.threats.len() as u32).for_each(|id| visit(id.into()));
    }

    fn run(&mut self, task: usize, call: &mut Call<'_>) -> Status {
        self.calls += 1;
        if call.is_first() {
            let on = call.value("on").target().map_or(String::new(), |on| format!("{on:?}"));
            self.log.push(format!("+{}{on}", TASKS[task]));
        }
        match call.value("ticks").number() {
            1e9.. => Status::WAITING,
            ticks if (call.ticks().0 as f32) < ticks => Status::Running,
            _ => Status::of(!call.value("fails").is_true()),
        }
    }

    fn stop(&mut self, task: usize, ending: Ending, _: &Memory) {
        let word = match ending {
            Ending::Succeeded => "ok",
            Ending::Failed => "failed",
            Ending::Interrupted => "cut",
        };
        self.log.push(format!("{} {word}", TASKS[task]));
    }
}

/// `keys` are all of the file's but its version.
pub(crate) fn read(keys: &str) -> Result<StageTree, Findings> {
    let file = Document::new("tree.json", &format!("{{ \"version\": 1, {keys} }}"));
    Tree::read(&file, &vocabulary(), TickRate::DEFAULT)
}

/// A tree that thinks in every tick, with the variables `foe` and `count`.
pub(crate) fn tree(root: &str) -> StageTree {
    let keys = r#""think": 0, "blackboard": { "foe": "target", "count": 0 }"#;
    read(&format!("{keys}, \"root\": {root}")).unwrap_or_else(|faults| panic!("{faults}"))
}

#[derive(Clone)]
pub(crate) struct Play {
    pub tree: StageTree,
    pub brain: Brain,
    pub stage: Stage,
    pub now: Tick,
    pub trace: Option<Vec<Decision>>,
}

impl Play {
    pub(crate) fn of(tree: StageTree) -> Play {
        Play {
            brain: Brain::new(&tree, 1, Tick(0)),
            tree,
            stage: Stage::default(),
            now: Tick(0),
            trace: None,
        }
    }

    pub(crate) fn new(root: &str) -> Play {
        Play::of(tree(root))
    }

    /// What the tasks wrote down in so many steps.
    pub(crate) fn ticks(&mut self, count: usize) -> String {
        for _ in 0..count {
            self.brain.step(&self.tree, &mut self.stage, self.now).expect("it waits");
            self.now.0 += 1;
        }
        std::mem::take(&mut self.stage.log).join(", ")
    }

    /// One step, with just these flags true.
    pub(crate) fn with(&mut self, flags: &str) -> String {
        self.stage.flags = ['a', 'b', 'c'].map(|flag| flags.contains(flag));
        self.ticks(1)
    }

    /// One step, after the event.
    pub(crate) fn bang(&mut self) -> String {
        self.brain.signal(&self.tree, "bang").expect("it has that");
        self.ticks(1)
    }

    pub(crate) fn explain(&self) -> String {
        self.brain.explain(&self.tree, &self.stage, self.now).to_string()
    }
}
