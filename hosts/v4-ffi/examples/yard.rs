//! `yard.c`, written with the Rust libraries and none of this crate. Both must print the same.

use std::collections::BTreeMap;
use std::error::Error;

use v4_behavior::stock::{self, AnyTask, Awareness, Command, Gait, GameTasks, Npc, NpcWithTasks};
use v4_behavior::{Brain, Budget, Spots, Squad, Tree};
use v4_core::{Arena, StateHash, Tag, Tick, TickRate, mix_bits};
use v4_crowd::glam::{Vec3, vec3};
use v4_crowd::{Agent, AgentId, Crowd, Goal};
use v4_gameplay::{Definitions, Event, Pawn};
use v4_navigation::{AgentSize, Level, NavMesh};
use v4_perception::{Observer, Perception, Stimulus, Target};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const GUARD: u64 = 1;
const THIEF: u64 = 2;
const RATE: TickRate = TickRate::DEFAULT;

struct Content {
    kit: Definitions,
    level: Level,
    mesh: NavMesh,
    tree: Tree<AnyTask, stock::Fact>,
}

#[derive(Clone)]
struct Yard {
    pawns: Vec<Pawn<u64>>,
    perception: Perception<u64>,
    crowd: Crowd,
    bodies: [AgentId; 2],
    brain: Brain,
    tasks: GameTasks,
    squad: Squad,
    spots: Spots,
    thoughts: Tick,
}

impl Yard {
    fn new(content: &Content) -> Result<Yard> {
        let (guard, thief) = (vec3(3.0, 0.0, 10.0), vec3(16.0, 0.0, 2.0));
        let mut pawns = vec![
            Pawn::new(&content.kit, GUARD, "Person")?.seeded(mix_bits(0) ^ GUARD),
            Pawn::new(&content.kit, THIEF, "Person")?.seeded(mix_bits(0) ^ THIEF),
        ];
        pawns[0].grant(&content.kit, "Strike")?;
        let mut crowd = Crowd::default();
        crowd.set_exit_points([vec3(1.0, 0.0, 1.0)])?;
        let bodies = [
            crowd.add(Agent::at(guard).with_goal(Goal::Stand))?,
            crowd.add(Agent::at(thief).with_goal(Goal::Position(vec3(9.0, 0.0, 2.0))))?,
        ];
        for guest in 0..20 {
            crowd.add(Agent::at(vec3((2 + guest % 5) as f32, 0.0, (2 + guest / 5) as f32)))?;
        }
        let mut perception = Perception::default();
        let observer = Observer::new(Tag::new("Guards")).at(guard.with_y(1.5)).facing(Vec3::X);
        perception.add_observer(GUARD, observer)?;
        perception.add_target(THIEF, Target::new(Tag::new("Thieves")).at(thief.with_y(1.0)))?;
        let (brain, thoughts) = (Brain::new(&content.tree, GUARD, Tick(0)), Tick(0));
        let (tasks, squad, spots) = Default::default();
        Ok(Yard { pawns, perception, crowd, bodies, brain, tasks, squad, spots, thoughts })
    }

    fn hunt(&mut self, Content { kit, level, mesh, tree }: &Content) -> Result {
        let [Some(guard), Some(thief)] = self.bodies.map(|id| self.crowd.agent(id).copied()) else {
            return Err("one of the two has left".into());
        };
        if let Some(facing) = guard.facing() {
            let eyes = guard.feet().with_y(guard.height() + 1.5);
            self.perception.move_observer(GUARD, eyes, vec3(facing.x, 0.0, facing.y))?;
        }
        self.perception.move_target(THIEF, thief.feet().with_y(thief.height() + 1.0))?;
        let world = &level.with_mesh(mesh);
        drop(self.perception.step(world));

        let (mut awareness, mut commands) = (Awareness::default(), Vec::new());
        awareness.update(&self.perception, GUARD);
        let (spots, budget, now) = (&mut self.spots, Budget(200), self.thoughts);
        let npc = Npc {
            id: GUARD.into(),
            feet: guard.feet(),
            awareness: &awareness,
            abilities: Some(&(&self.pawns[0], kit)),
            squad: &mut self.squad,
            shared: &mut stock::Shared { ground: mesh, world, spots, budget, now, rate: RATE },
            commands: &mut commands,
        };
        NpcWithTasks { npc, tasks: &mut self.tasks }.think(&mut self.brain, tree)?;
        self.thoughts.0 += 1;

        for command in commands {
            match command {
                Command::GoTo(point, Gait::Run) => self.send_guard(Goal::Position(point), 4.0)?,
                Command::GoTo(point, _) => self.send_guard(Goal::Position(point), 1.34)?,
                Command::Stand => self.send_guard(Goal::Stand, 1.34)?,
                Command::CallForHelp(at) => self.perception.submit(Stimulus::alert(GUARD, at))?,
                Command::Cancel(ability) => _ = self.pawns[0].cancel(kit, ability),
                Command::Use(ability, target) => {
                    let cast = self.pawns[0].activate(kit, ability, target.map(u64::from))?;
                    cast.deliver(kit, &mut self.pawns);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn send_guard(&mut self, goal: Goal, speed: f32) -> Result {
        self.crowd.set_goal(self.bodies[0], goal)?;
        Ok(self.crowd.set_speed(self.bodies[0], speed)?)
    }

    fn play(&mut self, content: &Content, ticks: std::ops::Range<u32>) -> Result {
        let Content { kit, level, mesh, .. } = content;
        let mut fled = 0;
        for tick in ticks.clone() {
            if self.pawns[1].get("Health") > Some(0.0) {
                self.hunt(content)?;
            }
            for event in Vec::from_iter(self.pawns.iter_mut().flat_map(|pawn| pawn.step(kit))) {
                match event {
                    Event::Cast(cast) => _ = cast.deliver(kit, &mut self.pawns),
                    Event::Died { .. } => {
                        println!("the thief fell in tick {tick}");
                        self.bodies.into_iter().for_each(|body| _ = self.crowd.remove(body));
                        let scream = Stimulus::<u64>::sound(vec3(9.0, 1.0, 5.0), 20.0);
                        self.crowd.startle(&scream, &level.with_mesh(mesh))?;
                    }
                    _ => {}
                }
            }
            drop(self.crowd.step(mesh));
            fled += self.crowd.escapes().len();
        }

        // Each is the state that the C interface keeps, field by field.
        let characters = BTreeMap::from([(GUARD, ("guard", 0_u32, &self.brain, &self.tasks))]);
        let squads = BTreeMap::from([(0_u32, &self.squad)]);
        let hashes = [
            StateHash::of(&(&self.pawns, Arena::<()>::new())),
            StateHash::of(&self.perception),
            StateHash::of(&(mesh.hash(), mesh.changes())),
            StateHash::of(&self.crowd),
            StateHash::of(&(self.thoughts, characters, squads, &self.spots)),
        ];
        let hashes = String::from_iter(hashes.map(|hash| format!(" {:016x}", hash.bits())));
        println!("{fled} fled by tick {}:{hashes}", ticks.end);
        Ok(())
    }
}

fn main() -> Result {
    let floor = [[0., 0., 0.], [0., 0., 12.], [24., 0., 12.], [24., 0., 0.]];
    let wall = [[12., 0., 0.], [12., 3., 0.], [12., 3., 8.], [12., 0., 8.]];
    let level = Level::from_arrays(&[floor, wall].concat(), &[0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7])?;
    let content = Content {
        kit: Definitions::from_json("kit.json", include_str!("kit.json"))?,
        mesh: NavMesh::bake(&level, AgentSize::default())?,
        level,
        tree: Tree::read(&stock::guard(), &stock::vocabulary(), RATE)?,
    };
    let mut yard = Yard::new(&content)?;
    yard.play(&content, 0..120)?;
    yard.clone().play(&content, 120..1500)?;
    yard.play(&content, 120..1500)
}
