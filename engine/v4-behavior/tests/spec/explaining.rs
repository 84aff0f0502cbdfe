//! What a brain says of itself.

use v4_behavior::{Decision, Reason};

use crate::stage::Play;
use crate::trees::FIGHTER;

#[test]
fn it_says_why_it_runs_what_lost_and_why_it_left() {
    let mut play = Play::new(&format!(
        r#"{{ "priority": [{{ "name": "Flee", "while": "health < 0.2", "task": "run" }},
          {{ "name": "Nap", "cooldown": 5, "wait": 0 }}, {FIGHTER}] }}"#
    ));
    (play.stage.health, play.stage.threats) = (0.1, vec![0.25, 0.5]);
    play.ticks(1);
    play.stage.health = 0.7;
    play.ticks(61);
    assert_eq!(
        play.explain(),
        "\
> priority
  not Flee: it needs `health < 0.2`, where health is 0.7
  not Nap: it cools down for 4.0 s more
  > utility
    not Gloat: it needs `a`, where a is false
    chosen: Attack for #1 scores 0.5 by `threat(foe)`, where foe is #1 and threat(foe) is 0.5
    lost: Heal scores 0.3 by `1 - health`, where health is 0.7
    lost: Attack for #0 scores 0.25 by `threat(foe)`, where foe is #0 and threat(foe) is 0.25
    > Attack: for 1.0 s
left Nap at tick 2: it succeeded
left Flee at tick 1: `health < 0.2` stopped holding
count = 0
foe = #1
"
    );
}

#[test]
fn a_trace_has_each_score_as_the_choice_was_made() {
    let (mut play, mut trace) = (Play::new(FIGHTER), Vec::new());
    (play.stage.health, play.stage.threats) = (1.0, vec![0.25]);
    play.ticks(1);
    play.stage.health = 0.5;
    play.brain.step_traced(&play.tree, &mut play.stage, play.now, &mut trace).unwrap();
    let name = |node| play.tree.path(node);
    let words = trace.into_iter().map(|decision| match decision {
        Decision::Scored { option, score, .. } => format!("{} {score}", name(option)),
        Decision::Left { node, reason: Reason::Outscored, by: Some(by) } => {
            format!("{} loses to {}", name(node), name(by))
        }
        Decision::Entered(node) => format!("{} begins", name(node)),
        other => format!("{other:?}"),
    });
    assert_eq!(
        Vec::from_iter(words),
        ["Attack 0.25", "Heal 0.5", "Attack loses to Heal", "Heal begins"]
    );
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let mut play = Play::new(r#"{ "name": "Red\u001b[31m\nalert", "task": "work" }"#);
    play.ticks(1);
    assert!(!play.explain().contains('\u{1b}') && play.explain().lines().count() == 3);
}
