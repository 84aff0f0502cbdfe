//! Every rule that a library of gadgets can break.

use std::collections::BTreeSet;

use super::{Delivery, Field, Gadget, Library, Payload, Quotas, Row};
use crate::content::{Document, Findings};

impl Gadget {
    /// Each with its key. It is compared with those of `others` that have another id.
    pub(super) fn faults(&self, others: &[Gadget]) -> Vec<(String, String)> {
        let mut faults = Vec::new();
        let mut unless = |holds: bool, key: &str, cause: String| {
            faults.extend((!holds).then(|| (key.into(), cause)))
        };
        unless(!self.name.trim().is_empty(), "name", "it is empty".into());
        match self.does.first() {
            Some(first) => unless(
                self.class.allows_first_payload(*first),
                "does",
                format!("a gadget of the class {:?} cannot lead with {first:?}", self.class),
            ),
            None => unless(false, "does", "it does nothing".into()),
        }
        unless(
            self.behaviour().1.len() == self.does.len(),
            "does",
            "it has a payload twice".into(),
        );
        unless(
            !self
                .does
                .iter()
                .any(|it| matches!(it, Payload::Hurt(0) | Payload::Burn(0) | Payload::Heal(0))),
            "does",
            "an amount is 0".into(),
        );
        for field in Field::ALL {
            let fault = field.check_range(self.profile.get(*field)).err();
            unless(fault.is_none(), &format!("profile.{field}"), fault.unwrap_or_default());
        }
        let lasts = self.does.iter().any(|it| it.lasts());
        let cause = if lasts {
            "what it does lasts, so it needs a duration"
        } else {
            "nothing that it does lasts, so its duration must be 0"
        };
        unless(lasts == (self.profile.duration.0 > 0.0), "profile.duration", cause.into());
        let other = |is_like: &dyn Fn(&Gadget) -> bool| {
            others.iter().find(|it| it.id != self.id && is_like(it))
        };
        for (key, what, twin) in [
            (
                "does",
                "is delivered as, and does the same as",
                other(&|it| it.behaviour() == self.behaviour()),
            ),
            ("profile", "has the same profile as", other(&|it| it.profile == self.profile)),
            ("name", "has the same name as", other(&|it| it.name.eq_ignore_ascii_case(&self.name))),
        ] {
            twin.into_iter()
                .for_each(|twin| unless(false, key, format!("it {what} `{}`", twin.id)));
        }
        faults
    }

    fn behaviour(&self) -> (Delivery, BTreeSet<Payload>) {
        (self.delivery, self.does.iter().map(|it| it.kind()).collect())
    }
}

impl Row {
    /// Each with its key.
    fn faults(&self, gadget: &Gadget) -> Vec<(String, String)> {
        let (mut profile, mut faults) = (self.opening, Vec::new());
        for (at, entry) in self.entries.iter().enumerate() {
            let was = profile.get(entry.field);
            if entry.old != was {
                faults.push((
                    format!(".entries[{at}].old"),
                    format!("the {} was {was} by then, not {}", entry.field, entry.old),
                ));
            }
            if entry.reason.trim().is_empty() {
                faults.push((format!(".entries[{at}].reason"), "a change needs a reason".into()));
            }
            profile.set(entry.field, entry.new);
        }
        for field in Field::ALL {
            let (entered, real) = (profile.get(*field), gadget.profile.get(*field));
            if entered != real {
                faults.push((
                    String::new(),
                    format!(
                        "its {field} is {real}, and the ledger leaves it at {entered}; add an entry: {{ \"field\": \"{field}\", \"old\": {entered}, \"new\": {real}, \"reason\": \"…\" }}"
                    ),
                ));
            }
        }
        faults
    }
}

impl Library {
    pub(super) fn check_gadgets(&self, file: &Document, found: &mut Findings) {
        let mut ids = BTreeSet::new();
        for (at, gadget) in self.gadgets.iter().enumerate() {
            let taken = (!ids.insert(&gadget.id)).then(|| ("id".into(), "the id is taken".into()));
            let is_entered = self.ledger.iter().any(|row| row.gadget == gadget.id);
            let unentered =
                (!is_entered).then(|| ("id".into(), "the ledger has no row for it".into()));
            for (key, cause) in
                gadget.faults(&self.gadgets[..at]).into_iter().chain(taken).chain(unentered)
            {
                found.push(
                    file.error(&format!("gadgets[{at}].{key}"), format!("{}: {cause}", gadget.id)),
                );
            }
        }
    }

    pub(super) fn check_ledger(&self, file: &Document, found: &mut Findings) {
        let mut ids = BTreeSet::new();
        for (at, row) in self.ledger.iter().enumerate() {
            let faults = match self.find(row.gadget.as_str()) {
                Ok(_) if !ids.insert(&row.gadget) => {
                    vec![(".gadget".into(), "it has a row already".into())]
                }
                Ok(gadget) => row.faults(gadget),
                Err(cause) => vec![(".gadget".into(), cause.into())],
            };
            for (key, cause) in faults {
                found.push(
                    file.error(&format!("ledger[{at}]{key}"), format!("{}: {cause}", row.gadget)),
                );
            }
        }
    }

    pub(super) fn check_quotas(&self, file: &Document, quotas: &Quotas, found: &mut Findings) {
        let domains = quotas.domains.iter().map(|(domain, wanted)| {
            (
                format!("gadgets of {}", crate::content::variant_name(domain)),
                self.gadgets.iter().filter(|it| it.domain == *domain).count(),
                *wanted,
            )
        });
        let in_use = BTreeSet::from_iter(self.gadgets.iter().map(|it| it.class)).len();
        let classes = quotas.classes.map(|wanted| ("classes in use".into(), in_use, wanted));
        for (what, has, wanted) in domains.chain(classes).filter(|it| it.1 != it.2) {
            found.push(file.error(
                "gadgets",
                format!("there are {has} {what}, and the quotas ask for {wanted}"),
            ));
        }
    }
}
