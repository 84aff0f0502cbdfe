//! The kinds of action that come with the crate. Each adds a list of the host's own resources.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use v4_core::content::UnknownName;
use v4_core::{Name, Tag};

use super::registry::ActionKind;
use super::{PawnData, Registry};
use crate::actor_action::Closure;
use crate::signal::{ABILITIES_READY, ACTOR_READY, ADDED, BIND_INPUT};
use crate::undo_log::SharedResource;
use crate::{
    Action, ActionError, ActorAction, ActorContext, ActorId, Check, Context, Equips, Grant, Holds,
    Resource, Role,
};

/// A folder in which the host looks for cues while the action that added it is active.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct CuePath(pub String);

/// Requests each of its resources.
struct RequestAll<R> {
    resources: Vec<Arc<R>>,
    role: Role,
    validate: fn(&R, &mut Check<'_>),
}

impl<R> RequestAll<R> {
    fn new(
        list: impl IntoIterator<Item = R>,
        role: Role,
        validate: fn(&R, &mut Check<'_>),
    ) -> Self {
        RequestAll { resources: list.into_iter().map(Arc::new).collect(), role, validate }
    }

    fn check(&self, check: &mut Check<'_>) {
        if self.resources.is_empty() {
            check.fault("it adds nothing");
        }
        self.resources.iter().for_each(|resource| (self.validate)(resource, check));
    }
}

impl<W: Holds<R> + 'static, R: Resource> Action<W> for RequestAll<R> {
    fn role(&self) -> Role {
        self.role
    }

    fn validate(&self, check: &mut Check<'_>) {
        self.check(check);
    }

    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
        let mut each = self.resources.iter().map(|it| it.clone() as SharedResource<W, ()>);
        each.try_for_each(|resource| context.request_shared(&resource))
    }
}

impl<W: Equips<R> + 'static, R: Resource> ActorAction<W> for RequestAll<R> {
    fn role(&self) -> Role {
        self.role
    }

    fn validate(&self, check: &mut Check<'_>) {
        self.check(check);
    }

    fn apply(&self, context: &mut ActorContext<'_, W>) -> Result<(), ActionError> {
        let mut each = self.resources.iter().map(|it| it.clone() as SharedResource<W, ActorId>);
        each.try_for_each(|resource| context.request_shared(&resource))
    }
}

/// # Built-in actions
///
/// Each is switched on with the type that your game has for the thing. All are
/// [requests](Context::request), so equal ones count as one. Call these before adding files.
impl<W: 'static> Registry<W> {
    /// Lets files write `{ "add-components": […], "to": … }`, which runs in both roles, on
    /// [`ADDED`].
    pub fn enable_components<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Equips<R>,
    {
        self.add_actor_resource_kind::<R>("add-components", Role::Both, ADDED);
    }

    /// Lets files write `grant-abilities`, `grant-effects` and `grant-attributes`, each a list of
    /// names with a `to`. They run in both roles, on [`ABILITIES_READY`].
    pub fn enable_grants(&mut self)
    where
        W: Equips<Grant>,
    {
        self.add_grant_kind("grant-abilities", Grant::Ability);
        self.add_grant_kind("grant-effects", Grant::Effect);
        self.add_grant_kind("grant-attributes", Grant::Attributes);
    }

    /// Lets files write `{ "bind-input": […], "to": … }`, which runs on clients, on [`BIND_INPUT`].
    pub fn enable_input_binds<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Equips<R>,
    {
        self.add_actor_resource_kind::<R>("bind-input", Role::Client, BIND_INPUT);
    }

    /// Lets files write `{ "add-input-contexts": […], "to": … }`, which runs on clients, on
    /// [`BIND_INPUT`].
    pub fn enable_input_contexts<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Equips<R>,
    {
        self.add_actor_resource_kind::<R>("add-input-contexts", Role::Client, BIND_INPUT);
    }

    /// Lets files write `{ "add-widgets": […], "to": … }`, which runs on clients, on
    /// [`ACTOR_READY`].
    pub fn enable_widgets<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Equips<R>,
    {
        self.add_actor_resource_kind::<R>("add-widgets", Role::Client, ACTOR_READY);
    }

    /// Lets files write `{ "add-layouts": […], "to": … }`, which runs on clients, on
    /// [`ACTOR_READY`].
    pub fn enable_layouts<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Equips<R>,
    {
        self.add_actor_resource_kind::<R>("add-layouts", Role::Client, ACTOR_READY);
    }

    /// Lets files write `{ "subscribe": […] }` for the world's global events, which runs in both
    /// roles.
    pub fn enable_subscriptions<R: Resource + DeserializeOwned>(&mut self)
    where
        W: Holds<R>,
    {
        self.add_resource_kind::<R>("subscribe", Role::Both);
    }

    /// Lets files write `{ "add-cue-paths": ["fx/magic"] }`, which runs on clients.
    pub fn enable_cue_paths(&mut self)
    where
        W: Holds<CuePath>,
    {
        self.add_resource_kind::<CuePath>("add-cue-paths", Role::Client);
    }

    /// Lets an experience's `pawn` be other than `"none"`. The world then holds it while that
    /// experience is active.
    pub fn enable_pawn_data(&mut self)
    where
        W: Holds<PawnData>,
    {
        self.pawn_action = Some(|data| {
            Arc::new(RequestAll::new([data], Role::Both, |data, check| {
                data.validate(check);
                W::validate(data, check);
            }))
        });
    }

    /// Lets files write `{ "call": "<name>", "to": … }`: in both roles, on [`ADDED`].
    pub fn add_callback(
        &mut self,
        name: &str,
        callback: impl Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) {
        self.callbacks.insert(name.into(), Arc::new(Closure(callback)));
        let kind = ActionKind::on_actors(ADDED, |registry: &Self, section| {
            let (name, known) = (section.read::<String>()?, &registry.callbacks);
            let found = known.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
            let missing =
                || section.error(UnknownName::new("callback", &name, known.keys().map(|it| &**it)));
            Ok(found.ok_or_else(missing)?.1.clone())
        });
        self.add_kind("call", kind);
    }

    /// Lets files request a list of `R` of the world, as `{ "<kind>": […] }`.
    pub fn add_resource_kind<R: Resource + DeserializeOwned>(&mut self, kind: &str, role: Role)
    where
        W: Holds<R>,
    {
        let read = ActionKind::on_world(move |list| {
            Ok(Arc::new(RequestAll::new(list.read::<Vec<R>>()?, role, W::validate)))
        });
        self.add_kind(kind, read);
    }

    /// Lets files request a list of `R` for actors, as `{ "<kind>": […], "to": … }`.
    pub fn add_actor_resource_kind<R>(&mut self, kind: &str, role: Role, on: Tag)
    where
        R: Resource + DeserializeOwned,
        W: Equips<R>,
    {
        let read = ActionKind::on_actors(on, move |_, list| {
            Ok(Arc::new(RequestAll::new(list.read::<Vec<R>>()?, role, W::validate)))
        });
        self.add_kind(kind, read);
    }

    fn add_grant_kind<T: 'static>(&mut self, kind: &str, grant: fn(Name<T>) -> Grant)
    where
        W: Equips<Grant>,
    {
        let read = ActionKind::on_actors(ABILITIES_READY, move |_, list| {
            let grants = list.read::<Vec<Name<T>>>()?.into_iter().map(grant);
            Ok(Arc::new(RequestAll::new(grants, Role::Both, |grant, check| {
                super::grant::validate(grant, check);
                W::validate(grant, check);
            })))
        });
        self.add_kind(kind, read);
    }
}
