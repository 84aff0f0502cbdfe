//! Trees that are refused, and files that are only saved differently.

use v4_behavior::{Document, Node, TickRate, Tree, TreeDef};

use crate::stage::{Play, read, vocabulary};

fn fault(root: &str) -> String {
    let keys = format!("\"blackboard\": {{ \"foe\": \"target\" }},\n\"root\":\n{root}");
    read(&keys).expect_err("it has a fault").to_string()
}

#[test]
fn a_fault_has_its_line_and_the_nearest_known_name() {
    for (root, wanted) in [
        (r#"{ "task": "eta" }"#, "root.task: unknown task `eta`; did you mean `eat`?"),
        (r#"{ "task": "eat", "if": "helth < 1" }"#, "did you mean `health`?"),
        (r#"{ "task": "eat", "on": "bong" }"#, "did you mean `bang`?"),
        (r#"{ "task": "eat", "with": { "tick": 1 } }"#, "did you mean `ticks`?"),
        (r#"{ "task": "eat", "coldown": 1 }"#, "did you mean `cooldown`?"),
        (r#"{ "set": { "fo": "none" } }"#, "did you mean `foe`?"),
        (
            r#"{ "utility": [{ "task": "eat", "score": 1, "for-each": "fos", "as": "foe" }] }"#,
            "did you mean `foes`?",
        ),
        (
            r#"{ "states": [{ "name": "Idle", "wait": 1, "transitions": [{ "if": "a", "to": "Idel" }] }] }"#,
            "did you mean `Idle`?",
        ),
        (r#"{ "states": [{ "task": "eat" }, { "task": "run" }] }"#, "no transition leads to `run`"),
        (r#"{ "task": "eat", "if": "foe > 1" }"#, "`foe` is a target, and this needs a number"),
        (r#"{ "task": "eat", "if": "threat > 1" }"#, "`threat` is about a target"),
        (r#"{ "task": "eat", "if": "(a or b" }"#, "it ends where `)` is expected"),
        (r#"{ "task": "eat", "if": "a && b" }"#, "expected `and`, `or`"),
        (r#"{ "task": "eat", "wait": 1 }"#, "a node has just one of"),
        (r#"{ "task": "eat", "if": "0 < health < 1" }"#, "one comparison cannot follow another"),
        (
            r#"{ "task": "eat", "if": "threat('x')" }"#,
            "is a name in single quotes, and this needs a target",
        ),
        (r#"{ "task": "eat", "hold": { "if": "a" } }"#, "it would end at once"),
        (
            r#"{ "utility": [{ "score": 1, "for-each": "foes", "as": "foe", "utility": [{ "score": 1, "for-each": "foes", "as": "foe", "task": "eat" }] }] }"#,
            "another option that can run at the same time has this variable",
        ),
        (r#"{ "wait": -1 }"#, "expected a time in seconds, of 0 or more"),
        (r#"{ "sequence": [] }"#, "it needs at least one node"),
        (r#"{ "task": "eat", "score": 1 }"#, "only a child of `utility`"),
        (r#"{ "utility": [{ "task": "eat" }] }"#, "an option needs a `score`"),
        (r#"{ "repeat": "forever", "set": { "foe": "none" } }"#, "it would loop without waiting"),
    ] {
        let found = fault(root);
        assert!(found.starts_with("tree.json:3:") && found.contains(wanted), "{found}");
        assert_eq!(found.lines().count(), 1, "{found}");
    }
}

#[test]
fn every_fault_is_reported() {
    let found = fault("{ \"sequence\": [\n{ \"task\": \"eta\" },\n{ \"use\": \"Nap\" }] }");
    assert_eq!(Vec::from_iter(found.lines().map(|it| &it[..12])), ["tree.json:4:", "tree.json:5:"]);
}

#[test]
fn subtrees_that_use_themselves_or_multiply_are_refused() {
    let keys =
        r#""subtrees": { "A": { "use": "B" }, "B": { "use": "A" } }, "root": { "use": "A" }"#;
    assert!(read(keys).unwrap_err().to_string().contains("`A` uses itself: A > B > A"));

    // In full, this would have 2^30 nodes.
    let doubling = (0..30).fold(TreeDef::new(Node::subtree("0")), |tree, level| {
        let next = Node::subtree(&(level + 1).to_string());
        tree.subtree(&level.to_string(), Node::sequence([next.clone(), next]))
    });
    let tree =
        Tree::build(&doubling.subtree("30", Node::task("eat")), &vocabulary(), TickRate::DEFAULT);
    assert!(tree.unwrap_err().to_string().contains("over the limit of 4096 nodes"));
    let deep = format!(r#"{{ "if": "{}a{}" }}"#, "(".repeat(9000), ")".repeat(9000));
    assert!(fault(&deep).contains("at most 500 bytes"));
}

#[test]
fn a_file_reads_the_same_with_a_bom_crlf_and_capitals() {
    let text = "\u{feff}{\r\n\r\n\"Version\": 1, \"ROOT\": { \"Priority\": [\r\n\
        { \"Task\": \"Run\", \"If\": \" A AND Not B \", \"With\": { \"TICKS\": 0 } }, { \"Wait\": \"Forever\" }] } }\r\n";
    let tree = Tree::read(&Document::new("tree.json", text), &vocabulary(), TickRate::DEFAULT);
    let clean = r#""root": { "priority": [{ "task": "run", "if": "a and not b", "with": { "ticks": 0 } }, { "wait": "forever" }] }"#;
    assert_eq!(tree.as_ref().unwrap().hash(), read(clean).unwrap().hash());
    assert_eq!(Play::of(tree.unwrap()).with("a"), "+run, run ok");
}
