use v4::*;

use crate::calls::*;

fn tasks(brains: V4Handle) -> Vec<V4GameTask> {
    list(|tasks, room, count| unsafe { v4_brains_tasks(brains, tasks, room, count) })
}

#[test]
fn a_task_of_the_callers_runs_until_it_is_ended() {
    let (brains, mesh) = (brains(), mesh());
    (0..3).for_each(|_| ok(think(brains, mesh)));
    let (name, point) = (key(c"sing"), at(2., 0., 3.));
    let song = V4GameTask { id: 1, name, began: 0, target: 0, point, number: 3.0, has_point: true };
    assert_eq!(tasks(brains), [song]);

    ok(unsafe { v4_brains_end_task(brains, 1, c"sing".as_ptr(), true) });
    ok(think(brains, mesh));
    let commands = list(|all, room, count| unsafe { v4_brains_commands(brains, all, room, count) });
    assert_eq!(Vec::from_iter(commands.iter().map(|it| it.kind)), [V4CommandKind::Patrol]);
    assert_eq!(tasks(brains), []);
}

#[test]
fn a_task_that_is_interrupted_is_no_longer_listed() {
    let (brains, mesh) = (brains(), mesh());
    ok(think(brains, mesh));
    ok(unsafe { v4_brains_set_flag(brains, 1, c"is_tired".as_ptr(), true) });
    ok(think(brains, mesh));
    assert!(result(|it| unsafe { v4_brains_is_in(brains, 1, c"Rest".as_ptr(), it) }));
    assert_eq!(tasks(brains), []);
    assert_eq!(unsafe { v4_brains_end_task(brains, 1, c"sing".as_ptr(), true) }, V4Status::Refused);
}

#[test]
fn a_misspelt_tree_or_task_gets_the_right_name() {
    let brains = brains();
    assert_eq!(unsafe { v4_brains_add(brains, 2, c"gaurd".as_ptr(), 0) }, V4Status::Refused);
    assert!(message().contains("`guard`"), "{}", message());
    let tree = r#"{ "version": 1, "root": { "task": "sign" } }"#;
    let status =
        unsafe { v4_brains_load_tree(brains, c"mime".as_ptr(), tree.as_ptr(), tree.len()) };
    assert_eq!(status, V4Status::BadContent);
    assert!(message().starts_with("mime:1:") && message().contains("`sing`"), "{}", message());
}
