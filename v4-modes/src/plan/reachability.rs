//! Whether every feature can reach every init state, and every handler its signal. It runs the
//! real rule on a supposed actor to which the host has sent all that it declared.

use v4_core::Tag;
use v4_core::content::UnknownName;

use super::Plan;
use super::faults::Faults;
use crate::actors::{Kind, Progress, signal};
use crate::{ActorRole, InitState, Registry, Role, Wait, WorldKind};

/// Where a supposed actor comes to rest.
struct SimulatedActor<'a, W> {
    role: ActorRole,
    sent: Vec<Tag>,
    everyone: Vec<Progress<'a, W>>,
}

impl<'a, W> SimulatedActor<'a, W> {
    fn run(plan: &'a Plan<W>, kind: &Kind, world: WorldKind, role: ActorRole) -> Self {
        let inits = plan
            .parts
            .iter()
            .flat_map(|it| it.part.inits.iter().map(|init| (&it.part.owner, init)));
        let everyone = inits
            .filter(|(_, init)| world.runs(init.role) && kind.tag.is_within(&init.kind))
            .map(|(owner, init)| Progress {
                owner,
                init,
                state: InitState::Spawned,
                has_failed: false,
            });
        let sent = kind.signals_for(role).cloned().chain([signal::ADDED]).collect();
        let mut actor = SimulatedActor { role, sent, everyone: everyone.collect() };
        let can_go_on = |actor: &Self, at: usize| {
            let next = actor.everyone[at].next()?;
            actor.waits(&actor.everyone[at]).is_empty().then_some((at, next))
        };
        while let Some((at, next)) = (0..actor.everyone.len()).find_map(|at| can_go_on(&actor, at))
        {
            actor.everyone[at].state = next;
        }
        actor
    }

    fn signals(&self) -> impl Iterator<Item = &Tag> {
        self.sent.iter().chain(self.everyone.iter().flat_map(|progress| progress.given()))
    }

    fn waits(&self, progress: &Progress<'a, W>) -> Vec<Wait> {
        let everyone = self.everyone.iter().map(|other| Progress { ..*other });
        progress
            .waits(everyone, self.role, |wanted| self.signals().any(|it| it == wanted))
            .collect()
    }
}

pub(super) fn check_inits<W>(plan: &Plan<W>, registry: &Registry<W>, faults: &mut Faults) {
    for part in plan.parts.iter().map(|planned| &planned.part) {
        for cause in part
            .inits
            .iter()
            .filter_map(|init| Kind::check_target(&registry.receivers, &init.kind).err())
        {
            faults.invalid(None, &part.owner, format!("the init work of {}: {cause}", part.owner));
        }
    }
    for kind in &registry.receivers {
        let mut reported = Vec::new();
        for (world, role) in
            WorldKind::GAMES.iter().flat_map(|it| it.actor_roles().iter().map(|role| (*it, *role)))
        {
            let actor = SimulatedActor::run(plan, kind, world, role);
            // One that waits at the barrier does so for one that lacks a signal.
            for wait in actor.everyone.iter().flat_map(|progress| actor.waits(progress)) {
                if let (Wait::Signal { feature, .. }, false) = (&wait, reported.contains(&wait)) {
                    let cause = format!(
                        "{wait}, which never comes to a `{}` as {role} in {world}",
                        kind.tag
                    );
                    faults.invalid(None, feature, cause);
                    reported.push(wait);
                }
            }
        }
    }
}

/// An error unless the kind exists and, in each world where the handler runs, some actor of it gets
/// the signal. With no plan, only the kind is checked.
pub(super) fn check_handler<W>(
    plan: Option<&Plan<W>>,
    registry: &Registry<W>,
    role: Role,
    target: &Tag,
    on: &Tag,
) -> Result<(), String> {
    Kind::check_target(&registry.receivers, target)?;
    let Some(plan) = plan else { return Ok(()) };
    for world in WorldKind::GAMES.into_iter().filter(|world| world.runs(role)) {
        let kinds = registry.receivers.iter().filter(|kind| kind.tag.is_within(target));
        let actors = kinds.flat_map(|kind| {
            world.actor_roles().iter().map(|role| SimulatedActor::run(plan, kind, world, *role))
        });
        let actors: Vec<_> = actors.collect();
        let signals = || actors.iter().flat_map(SimulatedActor::signals);
        if !signals().any(|signal| signal == on) {
            let cause = UnknownName::new("signal", on.as_str(), signals().map(Tag::as_str));
            return Err(format!("it would never run on a `{target}` in {world}: {cause}"));
        }
    }
    Ok(())
}
