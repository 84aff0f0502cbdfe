//! A tiny rig whose poses can be worked out by hand, and the means to play graphs on it.

use v4_animation::{
    AnimGraph, Animator, Clip, Document, Findings, Motion, Poser, Quat, Seconds, Skeleton,
    Transform, Vec3,
};

pub(crate) const TICK: Seconds = Seconds(1.0 / 60.0);

/// `Root`, with `Lower` and `Upper` under it, and `Tip` under `Upper`. Each clip lasts a second, and
/// sets the height of the last three: `low` to 0, `high` to 1, `top` to 3, and `rise` to the time.
/// `twist` turns `Root` by 90° about X, `bend` turns `Upper` as far about Z, and `lunge` takes `Root` 2 m ahead.
pub(crate) fn motion() -> Motion {
    let joints = [("Root", None), ("Lower", Some(0)), ("Upper", Some(0)), ("Tip", Some(2))];
    let skeleton = Skeleton::new(joints.map(|(name, parent)| (name, parent, Transform::IDENTITY)))
        .expect("valid");
    let clip = |name, pose: &dyn Fn(f32) -> [Transform; 4]| {
        Clip::from_frames(name, &skeleton, Seconds(0.5), [0.0, 0.5, 1.0].map(pose)).expect("valid")
    };
    let (still, turned) = (Transform::IDENTITY, |turn| Transform::new(Vec3::ZERO, turn));
    let at = |height: f32| {
        [0.0, height, height, height].map(|it| Transform::new(Vec3::Y * it, Quat::IDENTITY))
    };
    let clips = vec![
        clip("low", &|_| at(0.0)),
        clip("high", &|_| at(1.0)),
        clip("top", &|_| at(3.0)),
        clip("rise", &at),
        clip("twist", &|_| {
            [turned(Quat::from_rotation_x(90_f32.to_radians())), still, still, still]
        }),
        clip("bend", &|_| {
            [still, still, turned(Quat::from_rotation_z(90_f32.to_radians())), still]
        }),
        clip("lunge", &|time| {
            [Transform::new(Vec3::Z * 2.0 * time, Quat::IDENTITY), still, still, still]
        }),
    ];
    Motion::new(skeleton, clips)
}

/// `keys` are all of the file's but its version.
pub(crate) fn read(keys: &str, motion: &Motion) -> Result<AnimGraph, Findings> {
    AnimGraph::read(&Document::new("graph.json", &format!("{{ \"version\": 1, {keys} }}")), motion)
}

pub(crate) struct Player {
    pub graph: AnimGraph,
    pub animator: Animator,
    pub poser: Poser,
}

impl Player {
    pub(crate) fn of(graph: AnimGraph) -> Player {
        Player { animator: Animator::new(&graph), poser: Poser::new(&graph), graph }
    }

    pub(crate) fn new(keys: &str) -> Player {
        Player::of(read(keys, &motion()).expect("valid"))
    }

    pub(crate) fn set(&mut self, name: &str, value: impl Into<f64>) {
        self.animator.set(&self.graph, name, value).expect("it has that");
    }

    pub(crate) fn play(&mut self, montage: &str) {
        self.animator.play(&self.graph, montage).expect("it has that");
    }

    /// The events of one step, in words.
    pub(crate) fn step(&mut self, seconds: f32) -> Vec<String> {
        self.animator.step(&self.graph, Seconds(seconds)).map(|event| event.to_string()).collect()
    }

    pub(crate) fn ticks(&mut self, count: usize) -> Vec<String> {
        (0..count).flat_map(|_| self.step(TICK.0)).collect()
    }

    /// A joint, relative to its parent.
    pub(crate) fn joint(&mut self, name: &str) -> Transform {
        self.poser.pose(&self.graph, &self.animator)
            [self.graph.skeleton().find(name).expect("it has that")]
    }

    pub(crate) fn height(&mut self, name: &str) -> f32 {
        self.joint(name).translation.y
    }

    /// Every joint's position in the world.
    pub(crate) fn positions(&mut self) -> Vec<Vec3> {
        let root = self.animator.placement().transform();
        self.poser.pose(&self.graph, &self.animator);
        self.poser.matrices(&self.graph).iter().map(|it| root.point(it.w_axis.truncate())).collect()
    }
}

#[track_caller]
pub(crate) fn assert_close(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 1e-4, "{found} is not {wanted}");
}
