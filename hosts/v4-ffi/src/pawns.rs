//! Pawns, their attributes, and their abilities.

use std::ffi::c_char;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use v4_core::content::Document;
use v4_core::{Arena, InvalidState, Key, TickRate, mix_bits};
use v4_gameplay::{Call, Cast, Definitions, Event, Launch, Pawn, Pawns, Receipt};

use crate::objects::{Kind, V4Handle, add, change, read};
use crate::pawn_events::Happening;
use crate::pointers::{array, array_out, document, list_out, optional_out, out, tag, text};
use crate::status::{Error, Result, V4Status, guard};
use crate::values::{entity_id, tick_rate};

#[derive(Clone)]
pub(crate) struct PawnSet {
    pub definitions: Arc<Definitions>,
    pub state: State,
    /// Those of the last step.
    pub events: Vec<(u64, Happening)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    /// In order of id.
    pub pawns: Vec<Pawn<u64>>,
    pub launches: Arena<Launch<u64>>,
}

impl State {
    fn index_of(&self, id: u64) -> Result<usize> {
        let found = self.pawns.binary_search_by_key(&id, Pawn::id);
        found.map_err(|_| Error::refused("unknown-pawn", format_args!("{id} has no pawn")))
    }

    pub(crate) fn find(&self, id: u64) -> Option<&Pawn<u64>> {
        self.pawns.get(self.pawns.binary_search_by_key(&id, Pawn::id).ok()?)
    }

    pub(crate) fn pawn(&self, id: u64) -> Result<&Pawn<u64>> {
        Ok(&self.pawns[self.index_of(id)?])
    }
}

impl Pawns<u64> for State {
    fn pawn_mut(&mut self, id: u64) -> Option<&mut Pawn<u64>> {
        let at = self.pawns.binary_search_by_key(&id, Pawn::id).ok()?;
        Some(&mut self.pawns[at])
    }
}

impl Kind for PawnSet {
    const NAME: &'static str = "pawns";
    type State = State;

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, State { pawns, launches }: State) -> Result {
        let is_in_order = pawns.is_sorted_by(|one, other| one.id() < other.id());
        InvalidState::unless(is_in_order, "pawns", "are not in order of id, each id once")?;
        let each = pawns.into_iter().enumerate().map(|(index, pawn)| {
            pawn.restore(&self.definitions).map_err(InvalidState::in_item("pawns", index))
        });
        self.state = State { pawns: each.collect::<std::result::Result<_, _>>()?, launches };
        self.events.clear();
        Ok(())
    }
}

impl PawnSet {
    pub(crate) fn with_pawn<T>(
        &mut self,
        id: u64,
        body: impl FnOnce(&mut Pawn<u64>, &Definitions) -> Result<T>,
    ) -> Result<T> {
        let at = self.state.index_of(id)?;
        body(&mut self.state.pawns[at], &self.definitions)
    }

    /// Has a pawn make a cast, and delivers it. What comes of that is among the next step's events.
    pub(crate) fn cast(
        &mut self,
        id: u64,
        make: impl FnOnce(&mut Pawn<u64>, &Definitions) -> Result<Cast<u64>>,
    ) -> Result {
        self.with_pawn(id, make)?.deliver(&self.definitions, &mut self.state);
        Ok(())
    }

    fn step(&mut self) {
        let State { pawns, launches } = &mut self.state;
        let mut casts = Vec::new();
        self.events.clear();
        for pawn in pawns {
            let id = pawn.id();
            for event in pawn.step(&self.definitions) {
                match event {
                    Event::Cast(cast) => casts.push(cast),
                    Event::Launched(launch) => {
                        let (kind, ability) = (launch.kind().bits(), launch.ability().bits());
                        let launch = launches.insert(*launch).bits() + 1;
                        self.events.push((id, Happening::Launched { launch, kind, ability }));
                    }
                    event => self.events.push((id, Happening::Event(event))),
                }
            }
        }
        for cast in casts {
            cast.deliver(&self.definitions, &mut self.state);
        }
    }
}

fn define(file: Document, rate: TickRate) -> Result<Arc<Definitions>> {
    Ok(Arc::new(Definitions::builder().rate(rate).document(file).build()?))
}

/// Runs a call that gives a pawn something, and writes its receipt if that is wanted.
unsafe fn give(
    pawns: V4Handle,
    id: u64,
    receipt: *mut u64,
    body: impl FnOnce(&mut Pawn<u64>, &Definitions) -> Result<Option<Receipt<u64>>>,
) -> Result {
    // SAFETY: the crate's contract.
    let wanted = unsafe { optional_out("receipt", receipt) }?;
    let receipt = change(pawns, |set: &mut PawnSet| set.with_pawn(id, body))?;
    if let Some(wanted) = wanted {
        wanted.write(receipt.map_or(0, |receipt| receipt.number()));
    }
    Ok(())
}

/// Makes an empty set of pawns from a JSON file of stat blocks, effects and abilities. You will step it
/// `hertz` times a second. Errors call the file `file_name`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_create(
    file_name: *const c_char,
    bytes: *const u8,
    size: usize,
    hertz: u32,
    pawns: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (file, pawns) = unsafe { (document(file_name, bytes, size)?, out("pawns", pawns)?) };
        let definitions = define(file, tick_rate(hertz)?)?;
        let set = PawnSet { definitions, state: State::default(), events: Vec::new() };
        pawns.write(add(Box::new(set)));
        Ok(())
    })
}

/// Gives the pawns a newer reading of their file. They keep their values and timers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_reload(
    pawns: V4Handle,
    file_name: *const c_char,
    bytes: *const u8,
    size: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let file = unsafe { document(file_name, bytes, size) }?;
        change(pawns, |set: &mut PawnSet| {
            set.definitions = define(file, set.definitions.rate())?;
            Ok(())
        })
    })
}

/// Adds a pawn for each of `ids`, which you choose, with a stat block at its starting values. Each rolls its
/// chances from its id and `seed`, so give each match a seed of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_add(
    pawns: V4Handle,
    ids: *const u64,
    count: usize,
    stat_block: *const c_char,
    seed: u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (ids, block) = unsafe { (array("ids", ids, count)?, text("stat_block", stat_block)?) };
        change(pawns, |set: &mut PawnSet| {
            let mut ids = ids.to_vec();
            ids.sort_unstable();
            let mut added = Vec::with_capacity(count);
            for (at, id) in ids.iter().enumerate() {
                if ids[..at].last() == Some(id) || set.state.find(*id).is_some() {
                    return Err(Error::refused(
                        "duplicate",
                        format_args!("{id} has a pawn already"),
                    ));
                }
                let pawn = Pawn::new(&set.definitions, entity_id(*id)?, block)?;
                added.push(pawn.seeded(mix_bits(seed) ^ id));
            }
            let all = &mut set.state.pawns;
            let is_in_order = all.last().map(Pawn::id) < ids.first().copied();
            all.append(&mut added);
            if !is_in_order {
                all.sort_by_key(Pawn::id);
            }
            Ok(())
        })
    })
}

/// Removes the pawns of `ids`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_remove(
    pawns: V4Handle,
    ids: *const u64,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let mut ids = unsafe { array("ids", ids, count) }?.to_vec();
        ids.sort_unstable();
        change(pawns, |set: &mut PawnSet| {
            ids.iter().try_for_each(|id| set.state.index_of(*id).map(drop))?;
            set.state.pawns.retain(|pawn| ids.binary_search(&pawn.id()).is_err());
            Ok(())
        })
    })
}

/// Grants an ability. `receipt` may be null; give it to `v4_pawns_revoke` to take the grant back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_grant(
    pawns: V4Handle,
    id: u64,
    ability: *const c_char,
    receipt: *mut u64,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| unsafe {
        let ability = text("ability", ability)?;
        give(pawns, id, receipt, |pawn, definitions| Ok(Some(pawn.grant(definitions, ability)?)))
    })
}

/// Grants a tag, such as "State.Wet". `receipt` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_grant_tag(
    pawns: V4Handle,
    id: u64,
    name: *const c_char,
    receipt: *mut u64,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| unsafe {
        let tag = tag("name", name)?;
        give(pawns, id, receipt, |pawn, definitions| Ok(Some(pawn.grant_tag(definitions, tag))))
    })
}

/// Applies an effect to a pawn, with itself as the source. Formulas read `level`, which is usually 1.
/// `receipt` may be null, and gets 0 if the effect adds nothing that lasts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_apply(
    pawns: V4Handle,
    id: u64,
    effect: *const c_char,
    level: f32,
    receipt: *mut u64,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| unsafe {
        let effect = Call::new(text("effect", effect)?).level(level);
        give(pawns, id, receipt, |pawn, definitions| Ok(pawn.apply(definitions, effect)?))
    })
}

/// Takes back exactly the ability, tag or stack of an effect that a receipt was given for.
#[unsafe(no_mangle)]
pub extern "C" fn v4_pawns_revoke(pawns: V4Handle, id: u64, receipt: u64) -> V4Status {
    let revoke = |pawn: &mut Pawn<u64>, definitions: &Definitions| {
        let was_there = pawn.revoke(definitions, Receipt::from_number(id, receipt));
        was_there.then_some(()).ok_or_else(|| Error::refused("gone", "that grant is not there"))
    };
    guard(|| change(pawns, |set: &mut PawnSet| set.with_pawn(id, revoke)))
}

/// Starts an ability on some targets, if its cost, cooldown and tags allow. What it does is among the
/// events of the next step and later ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_activate(
    pawns: V4Handle,
    id: u64,
    ability: *const c_char,
    targets: *const u64,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (ability, targets) =
            unsafe { (text("ability", ability)?, array("targets", targets, count)?) };
        change(pawns, |set: &mut PawnSet| {
            set.cast(id, |pawn, defs| Ok(pawn.activate(defs, ability, targets.iter().copied())?))
        })
    })
}

/// Cuts an ability short if it is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_cancel(
    pawns: V4Handle,
    id: u64,
    ability: *const c_char,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let ability = unsafe { text("ability", ability) }?;
        change(pawns, |set: &mut PawnSet| {
            set.with_pawn(id, |pawn, definitions| Ok(pawn.cancel(definitions, ability))).map(drop)
        })
    })
}

/// Sends an effect from a pawn to others with no ability in between, as when its bullet lands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_send(
    pawns: V4Handle,
    id: u64,
    effect: *const c_char,
    level: f32,
    targets: *const u64,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (effect, targets) =
            unsafe { (text("effect", effect)?, array("targets", targets, count)?) };
        let effect = Call::new(effect).level(level);
        change(pawns, |set: &mut PawnSet| {
            set.cast(id, |pawn, defs| Ok(pawn.send(defs, effect, targets.iter().copied())?))
        })
    })
}

/// Tells a pawn that something happened, such as "Event.Landed", for the abilities that start on it or wait
/// for it. `from` is the entity that caused it, and formulas read `amount` as `event.amount`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_signal(
    pawns: V4Handle,
    id: u64,
    event: *const c_char,
    from: u64,
    amount: f32,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let event = unsafe { tag("event", event) }?;
        change(pawns, |set: &mut PawnSet| {
            set.cast(id, |pawn, defs| Ok(pawn.signal_amount(defs, event, from, amount)?))
        })
    })
}

/// Sets an attribute's base, within its bounds, as for a character sheet. In play, prefer an effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_set_base(
    pawns: V4Handle,
    id: u64,
    attribute: *const c_char,
    value: f32,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let attribute = unsafe { text("attribute", attribute) }?;
        change(pawns, |set: &mut PawnSet| {
            set.with_pawn(id, |pawn, definitions| {
                Ok(pawn.set_base(definitions, attribute, value)?)
            })
        })
    })
}

/// Begins a new life, with attributes at their starting values and no cooldowns or timed effects. Grants stay.
#[unsafe(no_mangle)]
pub extern "C" fn v4_pawns_respawn(pawns: V4Handle, id: u64) -> V4Status {
    let respawn = |pawn: &mut Pawn<u64>, definitions: &Definitions| {
        pawn.respawn(definitions);
        Ok(())
    };
    guard(|| change(pawns, |set: &mut PawnSet| set.with_pawn(id, respawn)))
}

/// Advances every pawn by one tick, and delivers their hits. Read `v4_pawns_events` afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn v4_pawns_step(pawns: V4Handle) -> V4Status {
    guard(|| {
        change(pawns, |set: &mut PawnSet| {
            set.step();
            Ok(())
        })
    })
}

/// Writes the current value of an attribute for each of `ids`: NaN for a pawn that does not have it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_get(
    pawns: V4Handle,
    attribute: *const c_char,
    ids: *const u64,
    count: usize,
    values: *mut f32,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (name, ids, values) = unsafe {
            let values = array_out("values", values, count)?;
            (text("attribute", attribute)?, array("ids", ids, count)?, values)
        };
        read(pawns, |set: &PawnSet| {
            let key = Key::new(name);
            if set.definitions.attribute_name(key).is_none() {
                return Err(Error::refused("unknown", format_args!("no attribute is `{name}`")));
            }
            for (id, value) in ids.iter().zip(values) {
                value.write(set.state.pawn(*id)?.get(key).unwrap_or(f32::NAN));
            }
            Ok(())
        })
    })
}

/// Writes for each of `ids` whether it has a tag, or one below that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_have_tag(
    pawns: V4Handle,
    name: *const c_char,
    ids: *const u64,
    count: usize,
    answers: *mut bool,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (tag, ids, answers) = unsafe {
            (tag("name", name)?, array("ids", ids, count)?, array_out("answers", answers, count)?)
        };
        read(pawns, |set: &PawnSet| {
            for (id, answer) in ids.iter().zip(answers) {
                answer.write(set.state.pawn(*id)?.tags().has(&tag));
            }
            Ok(())
        })
    })
}

/// Writes a pawn's attributes, effects and abilities as text for a debugger. `count` includes the closing zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_describe(
    pawns: V4Handle,
    id: u64,
    text: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let text = unsafe { list_out("text", text, capacity, count) }?;
        read(pawns, |set: &PawnSet| {
            text.fill_text(&set.state.pawn(id)?.display(&set.definitions).to_string())
        })
    })
}
