//! Observers, targets and stimuli.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use v4_core::{InvalidState, Space, Tag};
use v4_perception::{Alertness, Event, Observer, Perception, Refusal, Stimulus, Target, Vec3};

use crate::objects::{Kind, V4Handle, add, change, read};
use crate::pointers::{Choice, array, array_out, choice, list_out, out, settings, tag};
use crate::sight::V4Level;
use crate::status::{Error, Result, V4Status, guard};
use crate::values::{V4Position, V4Vec3, entity_id};

#[derive(Clone)]
pub(crate) struct Senses {
    pub perception: Perception<u64>,
    /// Those of the last step.
    pub events: Vec<Event<u64>>,
}

impl Kind for Senses {
    const NAME: &'static str = "perception";
    type State = Perception<u64>;

    fn state(&self) -> &Perception<u64> {
        &self.perception
    }

    fn restore(&mut self, state: Perception<u64>) -> Result {
        let is_y_up = state.space() == Space::YUp || state.observers().next().is_none();
        InvalidState::unless(is_y_up, "space", "does not have Y up")?;
        *self = Senses { perception: state.restore()?, events: Vec::new() };
        Ok(())
    }
}

fn edit(perception: V4Handle, body: impl FnOnce(&mut Perception<u64>) -> Result) -> Result {
    change(perception, |senses: &mut Senses| body(&mut senses.perception))
}

/// Where an observer's eyes are, and which way they look.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Eyes {
    /// The observer.
    pub id: u64,
    /// The position of its eyes.
    pub position: V4Vec3,
    /// The direction in which it looks, of any length but 0.
    pub facing: V4Vec3,
}

/// How alarmed an observer is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4Alertness {
    /// It suspects nothing.
    Calm = 0,
    /// It has noticed something.
    Curious = 1,
    /// It is sure that something is wrong.
    Alert = 2,
    /// It knows of an enemy.
    Hostile = 3,
}

impl From<Alertness> for V4Alertness {
    fn from(alertness: Alertness) -> V4Alertness {
        match alertness {
            Alertness::Calm => V4Alertness::Calm,
            Alertness::Curious => V4Alertness::Curious,
            Alertness::Alert => V4Alertness::Alert,
            Alertness::Hostile => V4Alertness::Hostile,
        }
    }
}

/// What an observer makes of the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4Mind {
    /// How alarmed it is.
    pub alertness: V4Alertness,
    /// From 0 to 100.
    pub suspicion: f32,
    /// The point to investigate, if it `has_lead`.
    pub lead: V4Vec3,
    /// Whether it has a point to investigate.
    pub has_lead: bool,
}

/// What an observer remembers of one target.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Memory {
    /// The target.
    pub target: u64,
    /// Where it was last perceived.
    pub position: V4Vec3,
    /// How many seconds ago that was.
    pub age: f32,
    /// Whether the observer sees it now.
    pub is_seen: bool,
}

/// What a stimulus is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4StimulusKind {
    /// A sound that carries `loudness` metres in the open.
    Sound = 0,
    /// A shot.
    Gunfire = 1,
    /// Damage to `observer`, from `position`.
    Damage = 2,
    /// A touch on `observer`, from `position`.
    Touch = 3,
    /// A call from `observer` to its allies, about `position`.
    Alert = 4,
}

// SAFETY: it is `repr(u32)`.
unsafe impl Choice for V4StimulusKind {
    const ALL: &'static [Self] =
        &[Self::Sound, Self::Gunfire, Self::Damage, Self::Touch, Self::Alert];
}

/// Something to be heard or felt.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct V4Stimulus {
    /// What it is.
    pub kind: MaybeUninit<V4StimulusKind>,
    /// Where it comes from.
    pub position: V4Vec3,
    /// For a sound.
    pub loudness: f32,
    /// For damage, a touch or an alert.
    pub observer: u64,
    /// The entity that caused it, or 0.
    pub source: u64,
}

impl V4Stimulus {
    /// # Safety
    /// Its `kind` has been written.
    pub(crate) unsafe fn read(self) -> Result<Stimulus<u64>> {
        let at = Vec3::from(self.position);
        // SAFETY: passed on.
        let stimulus = match unsafe { choice("kind", self.kind) }? {
            V4StimulusKind::Sound => Stimulus::sound(at, self.loudness),
            V4StimulusKind::Gunfire => Stimulus::gunfire(at),
            V4StimulusKind::Damage => Stimulus::damage(self.observer, at),
            V4StimulusKind::Touch => Stimulus::touch(self.observer, at),
            V4StimulusKind::Alert => Stimulus::alert(self.observer, at),
        };
        Ok(if self.source == 0 { stimulus } else { stimulus.by(self.source) })
    }
}

/// Makes a perception with no observers or targets. `settings_json` may be null, or such as
/// `{ "rate": 50, "memory": 20 }`. It is stepped 60 times a second unless that says otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_create(
    settings_json: *const c_char,
    perception: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (settings, handle) =
            unsafe { (settings("settings_json", settings_json)?, out("perception", perception)?) };
        let perception = Perception::new(settings).map_err(Error::invalid)?;
        handle.write(add(Box::new(Senses { perception, events: Vec::new() })));
        Ok(())
    })
}

/// Adds a calm observer, to whom every other faction is an enemy. `senses_json` may be null, or such as
/// `{ "focus": { "range": 30, "degrees": 100 }, "hearing": 2 }`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_add_observer(
    perception: V4Handle,
    eyes: V4Eyes,
    faction: *const c_char,
    senses_json: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (faction, senses) =
            unsafe { (tag("faction", faction)?, settings("senses_json", senses_json)?) };
        let observer = Observer::new(faction).with_senses(senses);
        let observer = observer.at(Vec3::from(eyes.position)).facing(Vec3::from(eyes.facing));
        edit(perception, |all| Ok(all.add_observer(entity_id(eyes.id)?, observer)?))
    })
}

/// Makes an observer treat another faction, such as civilians, as allies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_add_ally(
    perception: V4Handle,
    observer: u64,
    faction: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let faction = unsafe { tag("faction", faction) }?;
        edit(perception, |all| Ok(all.change_observer(observer, |own| own.allied_with(faction))?))
    })
}

/// Makes an observer treat whoever wears a disguise as an ally.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_accept_disguise(
    perception: V4Handle,
    observer: u64,
    disguise: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let disguise = unsafe { tag("disguise", disguise) }?;
        edit(perception, |all| Ok(all.change_observer(observer, |own| own.accepting(disguise))?))
    })
}

/// Adds something that observers can see. Its position is the point that rays are cast to, such as a chest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_add_target(
    perception: V4Handle,
    target: V4Position,
    faction: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let added =
            Target::new(unsafe { tag("faction", faction) }?).at(Vec3::from(target.position));
        edit(perception, |all| Ok(all.add_target(entity_id(target.id)?, added)?))
    })
}

/// Puts a disguise on a target, or with null takes it off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_set_disguise(
    perception: V4Handle,
    target: u64,
    disguise: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let disguise: Option<Tag> =
            (!disguise.is_null()).then(|| unsafe { tag("disguise", disguise) }).transpose()?;
        edit(perception, |all| Ok(all.set_disguise(target, disguise)?))
    })
}

/// Removes an entity's observer and its target. It must have at least one of the two.
#[unsafe(no_mangle)]
pub extern "C" fn v4_perception_remove(perception: V4Handle, id: u64) -> V4Status {
    guard(|| {
        edit(perception, |all| match [all.remove_observer(id), all.remove_target(id)] {
            [false, false] => Err(Refusal::UnknownTarget.into()),
            _ => Ok(()),
        })
    })
}

/// Moves and turns observers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_move_observers(
    perception: V4Handle,
    eyes: *const V4Eyes,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let eyes = unsafe { array("eyes", eyes, count) }?;
        edit(perception, |all| {
            for (index, one) in eyes.iter().enumerate() {
                let check = || {
                    all.observer(one.id).ok_or(Refusal::UnknownObserver)?;
                    Vec3::from(one.facing).try_normalize().ok_or(Refusal::NoDirection)?;
                    one.position.finite()
                };
                check().map_err(Error::in_item("eyes", index))?;
            }
            for one in eyes {
                all.move_observer(one.id, Vec3::from(one.position), Vec3::from(one.facing))?;
            }
            Ok(())
        })
    })
}

/// Moves targets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_move_targets(
    perception: V4Handle,
    targets: *const V4Position,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let targets = unsafe { array("targets", targets, count) }?;
        edit(perception, |all| {
            for (index, one) in targets.iter().enumerate() {
                let check = || {
                    all.target(one.id).ok_or(Refusal::UnknownTarget)?;
                    one.position.finite()
                };
                check().map_err(Error::in_item("targets", index))?;
            }
            for one in targets {
                all.move_target(one.id, Vec3::from(one.position))?;
            }
            Ok(())
        })
    })
}

/// Queues a stimulus, which observers perceive within a tenth of a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_submit(
    perception: V4Handle,
    stimulus: V4Stimulus,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let stimulus = unsafe { stimulus.read() }?;
        edit(perception, |all| Ok(all.submit(stimulus)?))
    })
}

/// Advances one tick. Read `v4_perception_events` afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_step(perception: V4Handle, level: V4Level) -> V4Status {
    let step = |senses: &mut Senses| {
        // SAFETY: the crate's contract.
        unsafe {
            level.with(|sight, _| {
                senses.events.clear();
                senses.events.extend(senses.perception.step(sight));
                Ok(())
            })
        }
    };
    guard(|| change(perception, step))
}

/// Writes what each of `observers` makes of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_minds(
    perception: V4Handle,
    observers: *const u64,
    count: usize,
    minds: *mut V4Mind,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (observers, minds) =
            unsafe { (array("observers", observers, count)?, array_out("minds", minds, count)?) };
        read(perception, |senses: &Senses| {
            for (index, (id, slot)) in observers.iter().zip(minds).enumerate() {
                let mind = senses.perception.observer(*id).ok_or(Refusal::UnknownObserver);
                let mind = mind.map_err(Error::in_item("observers", index))?;
                slot.write(V4Mind {
                    alertness: mind.alertness().into(),
                    suspicion: mind.suspicion(),
                    lead: mind.lead().unwrap_or_default().into(),
                    has_lead: mind.lead().is_some(),
                });
            }
            Ok(())
        })
    })
}

/// Lists the targets that an observer sees or remembers, in order of id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_memories(
    perception: V4Handle,
    observer: u64,
    memories: *mut V4Memory,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let memories = unsafe { list_out("memories", memories, capacity, count) }?;
        read(perception, |senses: &Senses| {
            let mind = senses.perception.observer(observer).ok_or(Refusal::UnknownObserver)?;
            let all = mind.memories().map(|memory| V4Memory {
                target: memory.target,
                position: memory.position.into(),
                age: memory.age.0,
                is_seen: memory.is_seen,
            });
            memories.fill(Vec::from_iter(all).into_iter())
        })
    })
}
