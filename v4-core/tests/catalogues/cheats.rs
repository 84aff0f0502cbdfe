use v4_core::cheats::{Cheat, Cheats};

fn spawn() -> Cheat {
    Cheat::new("Spawn", "Adds enemies")
        .choice("kind", ["guard", "attack dog"])
        .whole("count", 1..=9)
        .number("health", 0.5..=2.0)
}

#[test]
fn a_line_gives_typed_values_and_prints_as_a_line_that_reads_the_same() {
    let mut cheats = Cheats::default();
    cheats.add(spawn()).unwrap();
    let used = cheats.parse("  SPAWN Attack_Dog\t3 1.5 ").unwrap();
    assert_eq!(
        (used.name(), used.choice("kind"), used.whole("count"), used.number("health")),
        ("spawn", Some("attack dog"), Some(3), Some(1.5))
    );
    assert_eq!((used.whole("health"), cheats.parse(&used.to_string())), (None, Ok(used)));
}

#[test]
fn a_bad_line_says_what_is_wanted() {
    let mut cheats = Cheats::default();
    cheats.add(spawn()).unwrap();
    for (line, message) in [
        ("spwan", "unknown cheat `spwan`; did you mean `spawn`?"),
        ("spawn guard", "write: spawn <kind: guard|attack-dog> <count: 1..9> <health: 0.5..2.0>"),
        ("spawn cat 1 1", "`kind` must be guard|attack-dog, not `cat`"),
        ("spawn guard 10 1", "`count` must be 1..9, not `10`"),
        ("spawn guard 1 NaN", "`health` must be 0.5..2.0, not `NaN`"),
        (&"x".repeat(201), "a line can have up to 200 bytes"),
    ] {
        assert_eq!(cheats.parse(line).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_receipt_removes_its_own_cheat_once() {
    let mut cheats = Cheats::default();
    let first = cheats.add(spawn()).unwrap();
    assert_eq!(cheats.add(spawn()).unwrap_err().tag(), "cheat-taken");
    assert_eq!(cheats.add(Cheat::new("two words", "")).unwrap_err().tag(), "cheat-bad-name");
    assert!(cheats.remove(first).is_some() && cheats.starting_with("").is_empty());
    cheats.add(spawn()).unwrap();
    assert!(cheats.remove(first).is_none() && cheats.starting_with("SP").len() == 1);
}

#[test]
fn a_cheat_that_could_never_be_used_is_refused() {
    let plain = || Cheat::new("c", "");
    for cheat in [plain().choice("w", [""; 0]), plain().whole("n", 0..=1).number("n", 0.0..=1.0)] {
        assert_eq!(Cheats::default().add(cheat).unwrap_err().tag(), "cheat-bad-argument");
    }
}
