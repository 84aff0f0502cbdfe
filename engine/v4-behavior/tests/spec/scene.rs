//! Characters with senses, routines, abilities and brains, in a house of two storeys or a yard.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use v4_behavior::stock::{self, Awareness, Command, Fact, Npc, Shared, Stance, Task};
use v4_behavior::v4_gameplay::{Definitions, Pawn};
use v4_behavior::v4_navigation::{AgentSize, Level, NavMesh, Triangle};
use v4_behavior::v4_perception::{Observer, Perception, Stimulus, Target};
use v4_behavior::v4_schedules::{Body, Character, Routine, Routines};
use v4_behavior::{Brain, Budget, Document, Spots, Squad, Tag, Tick, TickRate, Tree, Vec3};

pub(crate) const RATE: TickRate = TickRate::DEFAULT;
pub(crate) const INTRUDER: u32 = 99;

pub(crate) struct Map {
    pub level: Level,
    pub mesh: NavMesh,
    /// Each box's least and greatest corner.
    boxes: Vec<[[f32; 3]; 2]>,
}

impl Map {
    fn of(boxes: Vec<[[f32; 3]; 2]>) -> Map {
        let triangles = boxes.iter().flat_map(|[near, far]| Triangle::box_between(*near, *far));
        let level = Level::new(Vec::from_iter(triangles)).expect("valid");
        Map { mesh: NavMesh::bake(&level, AgentSize::default()).expect("valid"), level, boxes }
    }

    /// By walking along the line, and not by any ray cast of V4's.
    pub(crate) fn sees(&self, from: Vec3, to: Vec3) -> bool {
        let is_solid = |at: Vec3| {
            let is_within = |[near, far]: &[[f32; 3]; 2]| {
                at.cmpge(Vec3::from(*near)).all() && at.cmple(Vec3::from(*far)).all()
            };
            self.boxes.iter().any(is_within)
        };
        !(0..=2000_u16).any(|step| is_solid(from.lerp(to, f32::from(step) / 2000.0)))
    }
}

/// The ground is 30 m by 24. Stairs go up along its near edge, from x = 6 to a floor 3 m up, which
/// begins at x = 12 and has a wall across it. Four crates and a wide platform, all 1.3 m high, stand on the ground.
pub(crate) static HOUSE: LazyLock<Map> = LazyLock::new(|| {
    let mut boxes = vec![
        [[0.0, -0.2, 0.0], [30.0, 0.0, 24.0]],
        [[12.0, 2.8, 0.0], [30.0, 3.0, 12.0]],
        [[22.0, 0.0, 20.0], [26.0, 1.3, 24.0]],
        [[18.0, 3.0, 3.0], [18.3, 5.5, 9.0]],
    ];
    let steps = (0..15_u8).map(f32::from);
    boxes.extend(steps.map(|at| [[6.0 + 0.4 * at, 0.0, 0.0], [12.0, 0.2 * (at + 1.0), 3.0]]));
    let crates = [[7.0, 10.0], [8.0, 14.0], [6.0, 17.5], [9.0, 20.5]];
    boxes.extend(crates.map(|[x, z]| [[x, 0.0, z], [x + 1.0, 1.3, z + 2.0]]));
    Map::of(boxes)
});

static ABILITIES: LazyLock<Definitions> = LazyLock::new(|| {
    let json = r#"{ "version": 2, "stat_blocks": { "Person": { "attributes": { "Health": { "base": 100 } } } },
      "abilities": { "Strike": { "cooldown": 1, "steps": [{ "wait": 0.4 }] }, "Shoot": { "steps": [{ "wait": 0.1 }] } } }"#;
    Definitions::from_json("abilities.json", json).expect("valid")
});

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Person {
    pub brain: Brain,
    pub body: Character,
    pub pawn: Pawn<u32>,
    pub stance: Stance,
}

/// All that changes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub now: Tick,
    pub people: Vec<Person>,
    pub perception: Perception<u32>,
    pub squad: Squad,
    pub spots: Spots,
}

pub(crate) struct Scene {
    pub tree: Tree<Task, Fact>,
    pub routines: Vec<Routine>,
    pub state: State,
    /// Each command so far, with who gave it.
    pub commands: Vec<(usize, Command)>,
    /// What is given in each tick.
    pub budget: u32,
}

pub(crate) fn tree_of(root: &str) -> Document {
    Document::new("tree.json", &format!(r#"{{ "version": 1, "root": {root} }}"#))
}

impl Scene {
    /// One person for each post, who walks between it and a point a metre along +X.
    pub(crate) fn new(tree: &Document, posts: &[[f32; 3]]) -> Scene {
        let tree = Tree::read(tree, &stock::vocabulary(), RATE).unwrap_or_else(|it| panic!("{it}"));
        let routines = Vec::from_iter(posts.iter().map(|[x, y, z]| {
            let json = format!(
                r#"{{ "version": 2, "routines": {{ "Post": {{ "nodes": [{{ "waypoint": [{x}, {y}, {z}], "task": "Watch", "seconds": 3 }},
                  {{ "waypoint": [{}, {y}, {z}], "task": "Watch", "seconds": 3 }}] }} }} }}"#,
                x + 1.0
            );
            let routines = Routines::read(&Document::new("rounds.json", &json), RATE);
            routines.expect("valid").find("Post").expect("it is there").clone()
        }));
        let mut perception = Perception::default();
        let people = (0..).zip(&routines).map(|(id, routine): (u32, _)| {
            perception.add_observer(id, Observer::new(Tag::new("Guards"))).expect("new");
            let mut pawn = Pawn::new(&ABILITIES, id, "Person").expect("valid");
            for ability in ["Strike", "Shoot"] {
                _ = pawn.grant(&ABILITIES, ability).expect("valid");
            }
            let (brain, stance) = (Brain::new(&tree, id.into(), Tick(0)), Stance::Standing);
            Person { brain, body: Character::new(routine, &HOUSE.mesh), pawn, stance }
        });
        let (people, squad, spots) = (people.collect(), Squad::default(), Spots::default());
        let state = State { now: Tick(0), people, perception, squad, spots };
        Scene { tree, routines, state, commands: Vec::new(), budget: 200 }
    }

    /// Puts the intruder's feet at a point, or takes them away.
    pub(crate) fn put_intruder(&mut self, feet: Option<Vec3>) {
        let perception = &mut self.state.perception;
        perception.remove_target(INTRUDER);
        if let Some(feet) = feet {
            let target = Target::new(Tag::new("Spies")).at(feet + Vec3::Y * 1.2);
            perception.add_target(INTRUDER, target).expect("new");
        }
    }

    pub(crate) fn step(&mut self) {
        let State { now, people, perception, squad, spots } = &mut self.state;
        let (world, budget) = (&HOUSE.level.with_mesh(&HOUSE.mesh), Budget(self.budget));
        let shared =
            &mut Shared { ground: &HOUSE.mesh, world, spots, budget, now: *now, rate: RATE };
        let (mut awareness, mut commands) = (Awareness::default(), Vec::new());
        for (at, (person, routine)) in people.iter_mut().zip(&self.routines).enumerate() {
            let id = at as u32;
            awareness.update(perception, id);
            let mut npc = Npc {
                id: id.into(),
                feet: person.body.feet(),
                awareness: &awareness,
                abilities: Some(&(&person.pawn, &*ABILITIES)),
                squad,
                shared,
                commands: &mut commands,
            };
            npc.think(&mut person.brain, &self.tree).expect("it waits");
            for command in commands.drain(..) {
                command.steer(&mut person.body);
                match command {
                    Command::SetStance(stance) => person.stance = stance,
                    Command::Use(ability, _) => drop(person.pawn.activate(&ABILITIES, ability, [])),
                    Command::Cancel(ability) => drop(person.pawn.cancel(&ABILITIES, ability)),
                    Command::CallForHelp(about) => {
                        perception.submit(Stimulus::alert(id, about)).expect("finite")
                    }
                    _ => {}
                }
                self.commands.push((at, command));
            }
            drop(person.pawn.step(&ABILITIES));
            let body = Body::observer(perception, id).directed();
            person.body.step(routine, &HOUSE.mesh, body).expect("it has an observer");
        }
        drop(perception.step(world));
        now.0 += 1;
    }

    pub(crate) fn run(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.step());
    }

    /// Steps until something holds, which it must within so many seconds.
    #[track_caller]
    pub(crate) fn until(&mut self, seconds: u32, mut holds: impl FnMut(&Scene) -> bool) {
        for _ in 0..seconds * 60 {
            self.step();
            if holds(self) {
                return;
            }
        }
        panic!("it did not come to that: {:.1?}", self.commands);
    }

    pub(crate) fn is_in(&self, who: usize, branch: &str) -> bool {
        self.state.people[who].brain.is_in(&self.tree, branch)
    }

    pub(crate) fn feet(&self, who: usize) -> Vec3 {
        self.state.people[who].body.feet()
    }
}
