//! Tasks that run outside the brain's step.

use v4_behavior::stock::{self, AnyTask, Awareness, Fact, GameTasks, Npc, NpcWithTasks, Shared};
use v4_behavior::v4_navigation::Grid;
use v4_behavior::{Brain, Budget, Document, Tick, TickRate, Tree, Vec3};

const DUET: &str = r#"{ "version": 1, "root": { "sequence": [
  { "parallel": [{ "task": "sing", "with": { "number": 1 } }, { "task": "Sing", "with": { "number": 2 } }] },
  { "name": "Bow", "wait": 9 }
] } }"#;

/// Steps once, and returns the `number` of each task that is then running.
fn think(
    tree: &Tree<AnyTask, Fact>,
    brain: &mut Brain,
    tasks: &mut GameTasks,
    now: u64,
) -> Vec<f32> {
    let grid = Grid::from_fn(4, 4, |_| true).expect("it is not empty");
    let (spots, budget, rate) = (&mut Default::default(), Budget(0), TickRate::DEFAULT);
    let npc = Npc {
        id: 1_u32.into(),
        feet: Vec3::ONE,
        awareness: &Awareness::default(),
        abilities: None,
        squad: &mut Default::default(),
        shared: &mut Shared { ground: &grid, world: &grid, spots, budget, now: Tick(now), rate },
        commands: &mut Vec::new(),
    };
    NpcWithTasks { npc, tasks }.think(brain, tree).expect("it has no loop");
    tasks.iter().map(|task| task.number).collect()
}

#[test]
fn two_tasks_of_one_name_end_one_by_one_across_a_save() {
    let file = Document::new("duet.json", DUET);
    let tree = Tree::read(&file, &stock::vocabulary_with(["sing"]), TickRate::DEFAULT).unwrap();
    let (mut brain, mut tasks) = (Brain::new(&tree, 1, Tick(0)), GameTasks::default());
    assert_eq!(think(&tree, &mut brain, &mut tasks, 0), [1.0, 2.0]);

    tasks.get_mut("SING").unwrap().succeed();
    let saved: GameTasks = serde_json::from_str(&serde_json::to_string(&tasks).unwrap()).unwrap();
    let mut tasks = saved.restore().unwrap();
    assert_eq!(think(&tree, &mut brain, &mut tasks, 1), [2.0]);
    assert!(!brain.is_in(&tree, "Bow"));

    tasks.get_mut("sing").unwrap().succeed();
    assert_eq!(think(&tree, &mut brain, &mut tasks, 2), [0.0; 0]);
    assert!(brain.is_in(&tree, "Bow") && tasks == GameTasks::default());
}
