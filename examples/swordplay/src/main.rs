//! An ability plays a montage, and the montage's notify lands the blow. A stun cancels both.
//!
//! Neither crate knows of the other. This is all that a server needs, since it asks for no pose.

use std::error::Error;

use v4_animation::{AnimGraph, Animator, Ending, Seconds, Tag, figure};
use v4_gameplay::{CuePhase, Definitions, Pawn};

/// `Swinging` lasts as long as the ability, however that ends, and its cue names the montage.
const ABILITIES: &str = r#"{ "version": 2,
  "stat_blocks": { "Fighter": { "attributes": { "Health": { "base": 100, "min": 0 } } } },
  "effects": {
    "Swinging": { "lasts": "forever", "cues": ["Strike"] },
    "Cut": { "damage": 30 },
    "Stun": { "lasts": 1, "interrupts": ["Attack"] }
  },
  "abilities": { "Slash": { "tags": ["Attack"], "targets": "one", "steps": [
    { "hold": "Swinging" },
    { "wait-for": { "event": "HitBegin" } },
    { "hit": "Cut" },
    { "wait-for": { "event": "Montage.Finished" } }
  ] } } }"#;

struct Fighter {
    pawn: Pawn<char>,
    animator: Animator,
}

impl Fighter {
    /// One tick. Returns what the animation did, in words.
    fn step(
        &mut self,
        defs: &Definitions,
        graph: &AnimGraph,
        foe: &mut Pawn<char>,
    ) -> Result<Vec<String>, Box<dyn Error>> {
        for event in self.pawn.step(defs) {
            match event {
                v4_gameplay::Event::Cue { cue, phase: CuePhase::Started, .. }
                    if graph.has_montage(cue.cast()) =>
                {
                    self.animator.play(graph, cue.cast())?;
                }
                v4_gameplay::Event::Cue { cue, phase: CuePhase::Stopped, .. } => {
                    self.animator.stop(graph, cue.cast());
                }
                _ => {}
            }
        }
        let mut log = Vec::new();
        for event in self.animator.step(graph, Seconds(1.0 / 60.0)) {
            log.push(event.to_string());
            let signal = match event {
                v4_animation::Event::Notify(tag) => tag,
                v4_animation::Event::MontageEnded { ending: Ending::Finished, .. } => {
                    Tag::new("Montage.Finished")
                }
                v4_animation::Event::MontageEnded { ending: Ending::Interrupted, .. } => {
                    self.pawn.cancel(defs, "Slash");
                    continue;
                }
                _ => continue,
            };
            self.pawn.signal(defs, signal, self.pawn.id()).deliver(defs, &mut *foe);
        }
        Ok(log)
    }
}

/// Two slashes, the second of which a stun cuts short. Returns a line for each thing that happens.
fn bout() -> Result<Vec<String>, Box<dyn Error>> {
    let defs = Definitions::from_json("abilities.json", ABILITIES)?;
    let graph = AnimGraph::read(&figure::graph(), &figure::library()["Walker"])?;
    let mut hero =
        Fighter { pawn: Pawn::new(&defs, 'h', "Fighter")?, animator: Animator::new(&graph) };
    let (mut foe, mut lines) = (Pawn::new(&defs, 'f', "Fighter")?, Vec::new());
    hero.pawn.grant(&defs, "Slash")?;
    for tick in 0..180 {
        match tick {
            0 | 90 => _ = hero.pawn.activate(&defs, "Slash", [foe.id()])?.deliver(&defs, &mut foe),
            100 => _ = hero.pawn.apply(&defs, "Stun")?,
            _ => {}
        }
        for line in hero.step(&defs, &graph, &mut foe)? {
            lines.push(format!(
                "tick {tick}: {line}; the foe has {}",
                foe.get("Health").unwrap_or(0.0)
            ));
        }
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    bout()?.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// The clip lasts a second, and its blade is live from 0.37 s to 0.5.
#[test]
fn the_blow_lands_on_its_notify_and_a_stun_stops_the_next_before_it_does() {
    let lines = bout().unwrap();
    assert!(lines.contains(&"tick 22: HitBegin; the foe has 70".into()), "{lines:#?}");
    assert!(lines.iter().any(|line| line.contains("Strike finishes")), "{lines:#?}");
    assert_eq!(
        lines[lines.len() - 2..],
        ["tick 90: Strike begins; the foe has 70", "tick 100: Strike is stopped; the foe has 70"]
    );
}
