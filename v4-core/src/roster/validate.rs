//! Every rule that a roster can break.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::files::path;
use super::{
    Credit, Deliverable, Discipline, Operator, Representation, Roster, Rules, Status, Verdict,
    credits,
};
use crate::content::{Files, Findings, UnknownName, variant_name};

/// People say a short thing twice without padding anything.
const MIN_REPEAT_WORDS: usize = 5;

/// One operator's entry in the file, and the findings so far.
pub(super) struct Entry<'a> {
    roster: &'a Roster,
    place: usize,
    operator: &'a Operator,
    found: &'a mut Findings,
}

impl Roster {
    pub(super) fn each(&self, found: &mut Findings, mut check: impl FnMut(&mut Entry<'_>)) {
        for (place, operator) in self.operators.iter().enumerate() {
            check(&mut Entry { roster: self, place, operator, found });
        }
    }

    /// What the game cannot do without.
    pub(super) fn check_names(&self, found: &mut Findings) {
        if self.operators.is_empty() {
            found.push(self.file.error("operators", "there must be at least one"));
        }
        let mut ids = BTreeSet::new();
        self.each(found, |entry| {
            let Operator { id, name, figure, .. } = entry.operator;
            entry.require_text("id", id);
            entry.require_text("name", name);
            entry.require(ids.insert(id.to_lowercase()), "id", format!("`{id}` is taken"));
            entry.require(*figure > 0, "figure", "figures count from 1");
        });
    }

    pub(super) fn check_rules(&self, files: &Files, rules: &Rules, found: &mut Findings) {
        self.check_counts(rules, found);
        self.check_reviews(files, rules, found);
        let (mut assets, mut sentences) = (BTreeMap::new(), BTreeMap::new());
        self.each(found, |entry| {
            entry.check_presence(files);
            entry.check_rivals(rules);
            entry.check_assets(rules, &mut assets);
            entry.check_credits(files, rules);
            entry.check_story(files, rules, &mut sentences);
        });
    }

    fn check_counts(&self, rules: &Rules, found: &mut Findings) {
        let count =
            |has: &dyn Fn(&Operator) -> bool| self.operators.iter().filter(|it| has(it)).count();
        let disciplines = rules.disciplines.iter().map(|(kind, wanted)| {
            (
                format!("operators of {}", variant_name(kind)),
                count(&|it| it.discipline() == *kind),
                Some(*wanted),
            )
        });
        let factions = rules.factions.iter().map(|(band, wanted)| {
            (format!("{band:?}"), count(&|it| it.skin(*band).is_some()), Some(*wanted))
        });
        let totals = [
            ("operators".into(), self.operators.len(), rules.operators),
            ("in both factions".into(), count(&|it| it.skins.len() > 1), rules.in_both_factions),
            ("pairs of rivals".into(), self.rivalries().len(), rules.rivalries),
        ];
        for (what, has, wanted) in totals.into_iter().chain(disciplines).chain(factions) {
            if let Some(wanted) = wanted.filter(|it| *it != has) {
                let cause = format!("there are {has} {what}, and the rules ask for {wanted}");
                found.push(self.file.error("operators", cause));
            }
        }
    }

    fn check_reviews(&self, files: &Files, rules: &Rules, found: &mut Findings) {
        let read = (rules.review_checks > 0).then(|| found.take(credits::reviews(files)));
        let Some((file, reviews)) = read.flatten() else { return };
        for Operator { id, name, .. } in &self.operators {
            let mut fault = |within: &str, cause: String| {
                found
                    .push(file.error(&format!("reviews.{id}{within}"), format!("{name}: {cause}")));
            };
            let Some(review) = reviews.get(&id.to_lowercase()) else {
                fault("", "there is no review".into());
                continue;
            };
            if review.by.trim().is_empty() {
                fault(".by", "the review does not say who did it".into());
            }
            if let (has, wanted) = (review.checks.len(), rules.review_checks)
                && has < wanted
            {
                fault(".checks", format!("the review has {has} items, and needs {wanted}"));
            }
            for (topic, verdict) in &review.checks {
                match verdict {
                    Verdict::Fail(why) => {
                        fault(".checks", format!("the review fails on {topic}: {why}"))
                    }
                    Verdict::Pass(why) if why.trim().is_empty() => {
                        fault(".checks", format!("the review gives no reason on {topic}"))
                    }
                    Verdict::Pass(_) => {}
                }
            }
        }
    }
}

impl Entry<'_> {
    fn require(&mut self, holds: bool, key: &str, cause: impl Display) {
        if !holds {
            let (place, name) = (self.place, &self.operator.name);
            self.found.push(
                self.roster
                    .file
                    .error(&format!("operators[{place}].{key}"), format!("{name}: {cause}")),
            );
        }
    }

    /// Returns whether it is there.
    fn require_text(&mut self, key: &str, text: &str) -> bool {
        self.require(!text.trim().is_empty(), key, "it is missing or empty");
        !text.trim().is_empty()
    }

    fn require_file(&mut self, key: &str, files: &Files, asset: &str) {
        if self.require_text(key, asset)
            && let Err(cause) = files.bytes(&path(asset))
        {
            self.require(false, key, cause);
        }
    }

    fn check_presence(&mut self, files: &Files) {
        let operator = self.operator;
        self.require_text("signature", operator.signature());
        self.require_text("theme.song", &operator.theme().song);
        self.require_text("theme.by", &operator.theme().by);
        self.require_file("sketch", files, &operator.sketch);
        self.require_file("story", files, &operator.story);
    }

    fn check_rivals(&mut self, rules: &Rules) {
        let (operator, has) = (self.operator, self.operator.rivals.len());
        if let Some([fewest, most]) = rules.rivals {
            self.require(
                (fewest..=most).contains(&has),
                "rivals",
                format!("there are {has} rivals, and the rules ask for {fewest} to {most}"),
            );
        }
        let mut seen = BTreeSet::new();
        for (at, id) in operator.rivals().enumerate() {
            let cause = match self.roster.find(id) {
                Err(_) => {
                    UnknownName::new("rival", id, self.roster.operators.iter().map(Operator::id))
                        .into()
                }
                Ok(rival) if rival.id == operator.id => "nobody is their own rival".into(),
                Ok(rival) if !seen.insert(&rival.id) => format!("`{id}` is listed twice"),
                Ok(rival) if !rival.lists(operator) => {
                    format!("{} does not list `{}` in return", rival.name, operator.id)
                }
                Ok(_) => continue,
            };
            self.require(false, &format!("rivals[{at}]"), cause);
        }
    }

    /// `taken` has each asset so far, with whose it is.
    fn check_assets(&mut self, rules: &Rules, taken: &mut BTreeMap<String, String>) {
        let operator = self.operator;
        for form in Representation::ALL {
            self.require(
                operator.representation(*form).is_some(),
                "representations",
                format!("there is no {}", variant_name(form)),
            );
        }
        for (key, what, asset) in operator.assets() {
            let owner = format!("{}'s {what}", operator.name);
            self.require(!asset.trim().is_empty(), key, format!("{what} names no asset"));
            if let Some(first) = taken
                .insert(asset.trim().to_lowercase(), owner)
                .filter(|_| !asset.trim().is_empty())
            {
                self.require(false, key, format!("{what} has `{asset}`, which is {first}"));
            }
        }
        match (operator.discipline() == Discipline::Specialist, operator.skins.is_empty()) {
            (true, true) => {
                self.require(rules.factions.is_empty(), "skins", "a specialist needs a faction")
            }
            (false, false) => self.require(false, "skins", "only a specialist has a faction"),
            _ => {}
        }
    }

    fn check_credits(&mut self, files: &Files, rules: &Rules) {
        let operator = self.operator;
        for (key, credit) in operator.credits() {
            self.require_text(&format!("{key}.role"), credit.role());
            self.require(
                !credit.performer.trim().is_empty(),
                &format!("{key}.performer"),
                "name the performer, or write `uncast`",
            );
        }
        for (key, work, performer) in operator.deliverables() {
            if work.status == Status::Pending {
                self.require_text(&format!("{key}.asset"), &work.asset);
            } else {
                self.require(
                    performer.is_some(),
                    &format!("{key}.status"),
                    "it must be pending while the role is uncast",
                );
                self.require_file(&format!("{key}.asset"), files, &work.asset);
            }
        }
        let voice = operator.voice().work();
        if let (Status::Delivered, Some([fewest, most])) = (voice.status, rules.voice_lines)
            && let Ok(script) = files.document(&path(&voice.asset))
        {
            let has = BTreeSet::from_iter(
                script.text().lines().map(str::trim).filter(|it| !it.is_empty()),
            )
            .len();
            self.require((fewest..=most).contains(&has), "voice.asset", format!("the library has {has} different lines, and the rules ask for {fewest} to {most}"));
        }
    }

    /// `said` has each sentence so far, with whose story has it.
    fn check_story(
        &mut self,
        files: &Files,
        rules: &Rules,
        said: &mut BTreeMap<Vec<String>, String>,
    ) {
        let (operator, name) = (self.operator, &self.operator.name);
        // A file that is missing has been reported.
        let is_there =
            !operator.story.trim().is_empty() && files.bytes(&path(&operator.story)).is_ok();
        let Some(story) = is_there.then(|| self.found.take(operator.story(files))).flatten() else {
            return;
        };
        let mut fault = |offset, cause: String| {
            self.found.push(story.error(offset, format!("{name}: {cause}")))
        };
        for (what, has, wanted) in [
            ("words under `## Backstory`", story.words(), rules.backstory_words),
            ("answers under `## Interview`", story.answers(), rules.interview_answers),
        ] {
            if has < wanted {
                fault(0, format!("there are {has} {what}, and the rules ask for {wanted}"));
            }
        }
        if story.backstory().is_empty() {
            return fault(0, "there is nothing under a heading `## Backstory`".into());
        }
        let rivals = operator.rivals().filter_map(|id| self.roster.find(id).ok());
        for rival in rivals.filter(|rival| !story.mentions(&rival.name)) {
            fault(0, format!("the backstory never names their rival {}", rival.name));
        }
        // One is enough to show that a story is padded, and a padded one has thousands.
        let mut repeats = story
            .sentences()
            .filter(|it| it.words.len() >= MIN_REPEAT_WORDS)
            .filter_map(|it| Some((it.offset, said.insert(it.words, name.clone())?)));
        if let Some((offset, first)) = repeats.next() {
            let more = match repeats.count() {
                0 => String::new(),
                more => format!(", and {more} more are repeats"),
            };
            fault(offset, format!("this sentence is already in the story of {first}{more}"));
        }
    }

    pub(super) fn check_readiness(&mut self, resolves: &impl Fn(&str) -> bool) {
        let operator = self.operator;
        for (key, credit) in operator.credits() {
            self.require(
                credit.performer().is_some(),
                &format!("{key}.performer"),
                format!("`{}` is uncast", credit.role()),
            );
        }
        for (key, work, _) in operator.deliverables() {
            self.require(
                work.status == Status::Delivered,
                &format!("{key}.status"),
                format!("`{}` is pending", work.asset),
            );
        }
        for (key, what, asset) in operator.assets() {
            self.require(resolves(asset), key, format!("{what} is unresolved: `{asset}`"));
        }
    }
}

impl Operator {
    fn credits(&self) -> [(&'static str, &Credit); 2] {
        [("mocap", self.mocap()), ("voice", self.voice())]
    }

    /// Each with its key, and a performer without whom it cannot be.
    fn deliverables(&self) -> [(&'static str, Deliverable, Option<&str>); 3] {
        let [mocap, voice] = self.credits().map(|(key, it)| (key, it.work(), it.performer()));
        let likeness = ("likeness", self.likeness().clone(), mocap.2.or(voice.2));
        [mocap, voice, likeness]
    }

    /// Each asset that a host resolves, after its key and what it is.
    fn assets(&self) -> impl Iterator<Item = (&'static str, String, &str)> {
        let forms = self
            .representations
            .iter()
            .map(|(form, it)| ("representations", variant_name(form), &**it));
        forms.chain(self.skins.iter().map(|(band, it)| ("skins", format!("{band:?} skin"), &**it)))
    }
}
