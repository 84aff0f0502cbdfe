//! Two thieves, two guards and thirty guests in a house of two storeys.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use v4_animation::{AnimGraph, Animator, Database, Manifest, Placement, Poser, Stick, figure};
use v4_behavior::stock::{self, Awareness, Command, Npc, Shared};
use v4_behavior::{Brain, Budget, Spots, Squad, Tree};
use v4_core::content::Document;
use v4_core::{Cell, PlayerInput, Rng, Seat, Seconds, Simulation, StateHash, Tag, Tick, TickRate};
use v4_crowd::glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use v4_crowd::{Agent, AgentId, Crowd, Goal};
use v4_gameplay::{Event, Pawn};
use v4_navigation::{AgentSize, Level, NavMesh, Triangle};
use v4_perception::{Observer, Perception, Stimulus, Target};
use v4_schedules::{Body, Character, Routine, Routines};

use crate::BoxError;

const RATE: TickRate = TickRate::DEFAULT;
const TICK: Seconds = Seconds(1.0 / 60.0);
const THIEVES: [u32; 2] = [0, 1];
const GUARDS: [u32; 2] = [2, 3];
const SHOT_AT: Tick = Tick(20 * 60);
const ROUND: &str = r#"{ "version": 2, "routines": { "Round": { "nodes": [
  { "waypoint": [3, 0, 9], "task": "Watch", "seconds": 1 },
  { "waypoint": [18, 3, 8], "task": "Watch", "seconds": 1 }
] } } }"#;
const KIT: &str = r#"{ "version": 2,
  "stat_blocks": { "Person": { "attributes": { "Health": { "base": 900, "min": 0 }, "Armor": { "base": 35 } } } },
  "damage": [{ "name": "Armor", "multiply": "100 / (100 + target.Armor)" }],
  "effects": { "Cut": { "damage": 17 }, "Bleed": { "lasts": 2, "period": 0.3, "damage": 1.7, "chance": 0.6 } },
  "abilities": { "Strike": { "cooldown": 0.7, "steps": [{ "wait": 0.1 }, { "hit": "Cut" }, { "hit": "Bleed" }] } }
}"#;

pub(crate) struct Definitions {
    level: Level,
    mesh: NavMesh,
    round: Routine,
    tree: Tree<stock::Task, stock::Fact>,
    kit: v4_gameplay::Definitions,
    graph: AnimGraph,
    poses: Database,
}

impl Definitions {
    pub(crate) fn new() -> Result<Definitions, BoxError> {
        let mut triangles = Vec::from(Triangle::box_between([0.0, -0.2, 0.0], [22.0, 0.0, 12.0]));
        triangles.extend(Triangle::box_between([12.0, 2.8, 0.0], [22.0, 3.0, 12.0]));
        for step in (0..15).map(|step| step as f32) {
            let (near, far) = ([6.0 + 0.4 * step, 0.0, 0.0], [12.0, 0.2 * (step + 1.0), 3.0]);
            triangles.extend(Triangle::box_between(near, far));
        }
        let level = Level::new(triangles)?;
        Ok(Definitions {
            mesh: NavMesh::bake(&level, AgentSize::default())?,
            level,
            round: Routines::read(&Document::new("round.json", ROUND), RATE)?
                .find("Round")?
                .clone(),
            tree: Tree::read(&stock::guard(), &stock::vocabulary(), RATE)?,
            kit: v4_gameplay::Definitions::from_json("kit.json", KIT)?,
            graph: AnimGraph::read(&figure::graph(), &figure::model(figure::Outfit::Guard).motion)?,
            poses: Manifest::read(&figure::manifest(), &figure::library())?
                .database(Cell::TACTICAL)?,
        })
    }
}

/// A thief's velocity, in metres a second.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stride(Vec2);

impl Stride {
    /// A new way every second, so that the other peer guesses wrong and rolls back.
    pub(crate) fn of(seat: Seat, house: &House) -> Stride {
        let mut rng = Rng::new(house.now.0 / 60 * 2 + seat.index() as u64);
        Stride(Vec2::new(rng.below(31) as f32 - 15.0, rng.below(31) as f32 - 15.0) / 10.0)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Guard {
    brain: Brain,
    character: Character,
    animator: Animator,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct House {
    now: Tick,
    pawns: BTreeMap<u32, Pawn>,
    perception: Perception,
    crowd: Crowd,
    thieves: Vec<(AgentId, v4_animation::Character)>,
    guards: Vec<Guard>,
    squad: Squad,
    spots: Spots,
    /// A running hash of every pose of the guards.
    poses: StateHash,
    escaped: usize,
}

impl House {
    fn new(defs: &Definitions, abilities: &[String]) -> Result<House, BoxError> {
        let (mut pawns, mut perception) = (BTreeMap::new(), Perception::default());
        let (mut crowd, mut thieves, mut guards) = (Crowd::default(), Vec::new(), Vec::new());
        for id in THIEVES {
            let feet = vec3(9.0 + id as f32, 0.0, 8.0);
            pawns.insert(id, Pawn::new(&defs.kit, id, "Person")?);
            perception.add_target(id, Target::new(Tag::new("Thieves")).at(feet))?;
            let figure = v4_animation::Character::new(&defs.poses, Placement::new(feet, 0.0));
            thieves.push((crowd.add(Agent::at(feet))?, figure));
        }
        for id in GUARDS {
            let mut pawn = Pawn::new(&defs.kit, id, "Person")?;
            for ability in abilities {
                pawn.grant(&defs.kit, ability)?;
            }
            pawns.insert(id, pawn);
            perception.add_observer(id, Observer::new(Tag::new("Guards")))?;
            guards.push(Guard {
                brain: Brain::new(&defs.tree, id.into(), Tick(0)),
                character: Character::new(&defs.round, &defs.mesh),
                animator: Animator::new(&defs.graph),
            });
        }
        crowd.set_exit_points([vec3(1.0, 0.0, 1.0)])?;
        for guest in 0..30 {
            crowd.add(Agent::at(vec3(14.0 + (guest % 6) as f32, 3.0, 5.0 + (guest / 6) as f32)))?;
        }
        let (now, squad, spots, poses) =
            (Tick(0), Squad::default(), Spots::default(), StateHash::of(&()));
        Ok(House {
            now,
            pawns,
            perception,
            crowd,
            thieves,
            guards,
            squad,
            spots,
            poses,
            escaped: 0,
        })
    }

    fn move_thieves(&mut self, defs: &Definitions, inputs: &[PlayerInput<Stride>]) {
        for ((id, (agent, figure)), input) in THIEVES.into_iter().zip(&mut self.thieves).zip(inputs)
        {
            let velocity = input.present().map_or(Vec2::ZERO, |stride| stride.0);
            figure.step(&defs.poses, &Stick::new(velocity), TICK);
            // One who has panicked may have left.
            if let Some(feet) = self.crowd.agent(*agent).map(Agent::feet) {
                self.crowd.set_goal(*agent, Goal::Velocity(velocity)).expect("it is in the crowd");
                self.perception.move_target(id, feet + Vec3::Y).expect("it is a target");
            }
        }
    }

    fn move_guards(&mut self, defs: &Definitions) {
        let (world, mut poser) = (defs.level.with_mesh(&defs.mesh), Poser::new(&defs.graph));
        let (spots, budget, now) = (&mut self.spots, Budget(200), self.now);
        let shared =
            &mut Shared { ground: &defs.mesh, world: &world, spots, budget, now, rate: RATE };
        let (mut awareness, mut commands) = (Awareness::default(), Vec::new());
        for (id, Guard { brain, character, animator }) in GUARDS.into_iter().zip(&mut self.guards) {
            awareness.update(&self.perception, id);
            let feet = character.feet();
            let mut npc = Npc {
                id: id.into(),
                feet,
                awareness: &awareness,
                abilities: Some(&(&self.pawns[&id], &defs.kit)),
                squad: &mut self.squad,
                shared,
                commands: &mut commands,
            };
            npc.think(brain, &defs.tree).expect("the guard's tree has no runaway loop");
            for command in commands.drain(..) {
                command.steer(character);
                if let Command::Use(ability, target) = command {
                    let pawn = self.pawns.get_mut(&id).expect("each guard has a pawn");
                    let targets = target.map(|target| u64::from(target) as u32);
                    let cast = pawn.activate(&defs.kit, ability, targets).expect("it was checked");
                    cast.deliver(&defs.kit, &mut self.pawns);
                    animator.play(&defs.graph, "Strike").expect("the graph has that montage");
                }
            }
            let body = Body::observer(&mut self.perception, id).directed();
            character.step(&defs.round, &defs.mesh, body).expect("each guard is an observer");

            let speed = character.feet().xz().distance(feet.xz()) / TICK.0;
            animator.set(&defs.graph, "speed", speed).expect("the graph has that parameter");
            drop(animator.step(&defs.graph, TICK));
            poser.pose(&defs.graph, animator);
            self.poses = StateHash::of(&(self.poses, poser.matrices(&defs.graph)));
        }
    }

    fn step_pawns(&mut self, defs: &Definitions) {
        let events = Vec::from_iter(self.pawns.values_mut().flat_map(|pawn| pawn.step(&defs.kit)));
        for event in events {
            if let Event::Cast(cast) = event {
                cast.deliver(&defs.kit, &mut self.pawns);
            }
        }
    }

    /// A line for each library. A scenario in which nobody was struck or got out would prove little.
    pub(crate) fn report(&self) -> Result<String, BoxError> {
        let lost: f32 =
            self.pawns.values().filter_map(|it| it.get("Health")).map(|it| 900.0 - it).sum();
        if lost == 0.0 || self.escaped == 0 {
            return Err(format!("{lost} health was lost, and {} escaped", self.escaped).into());
        }
        let each = |hash: fn(&Guard) -> StateHash| Vec::from_iter(self.guards.iter().map(hash));
        let lines = [
            ("gameplay", StateHash::of(&self.pawns)),
            ("perception", StateHash::of(&self.perception)),
            ("crowd", StateHash::of(&self.crowd)),
            ("schedules", StateHash::of(&each(|guard| StateHash::of(&guard.character)))),
            ("behavior", StateHash::of(&(each(|guard| StateHash::of(&guard.brain)), &self.squad))),
            ("animation graphs", self.poses),
            ("motion matching", StateHash::of(&self.thieves)),
        ];
        let hashes = String::from_iter(lines.map(|(name, hash)| format!("{name}: {hash}\n")));
        Ok(format!("{lost} health lost, {} escaped\n{hashes}", self.escaped))
    }
}

impl Simulation for House {
    const NAME: &'static str = "house";
    const VERSION: u32 = 1;
    type Definitions = Definitions;
    /// The guards' abilities.
    type Setup = Vec<String>;
    type Input = Stride;
    type Event = ();
    type Error = Infallible;

    fn content_hash(defs: &Definitions) -> StateHash {
        StateHash::of(&(defs.mesh.hash(), defs.tree.hash(), defs.kit.hash()))
    }

    fn start(defs: &Definitions, abilities: &Vec<String>) -> Result<House, Infallible> {
        Ok(House::new(defs, abilities).expect("the house fits its definitions"))
    }

    fn step(&mut self, defs: &Definitions, inputs: &[PlayerInput<Stride>]) -> Vec<()> {
        let world = defs.level.with_mesh(&defs.mesh);
        if self.now == SHOT_AT {
            let shot = Stimulus::gunfire(vec3(20.0, 4.0, 10.0));
            self.crowd.startle(&shot, &world).expect("it is finite");
            self.perception.submit(shot).expect("it is finite");
        }
        self.move_thieves(defs, inputs);
        self.move_guards(defs);
        drop(self.crowd.step(&defs.mesh));
        self.escaped += self.crowd.escapes().len();
        drop(self.perception.step(&world));
        self.step_pawns(defs);
        self.now.0 += 1;
        Vec::new()
    }
}
