use std::sync::Arc;

use v4_core::{Name, StateHash};
use v4_gameplay::{Ability, StatBlock};

use crate::{Kit, MAX_PLAYERS, Rules, Stage};

/// What a [`Battle`](crate::Battle) is played by: rules, a stage, and what each hero starts as.
#[derive(Clone, Debug)]
pub struct Mission {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stage: Arc<Stage>,
    /// By seat.
    pub(crate) kits: Vec<Kit>,
    pub(crate) is_directed: bool,
}

impl Mission {
    /// A mission in which every hero has the [standard kit](Kit::standard), and can do only what `abilities` grants.
    pub fn new(
        rules: impl Into<Arc<Rules>>,
        stage: impl Into<Arc<Stage>>,
        stat_block: impl Into<Name<StatBlock>>,
        abilities: impl IntoIterator<Item = impl Into<Name<Ability>>>,
    ) -> Mission {
        let rules = rules.into();
        let kit = abilities.into_iter().fold(Kit::standard(&rules, stat_block), Kit::ability);
        Mission::with_kits(rules, stage, vec![kit; MAX_PLAYERS.into()])
    }

    /// A mission with a kit for each seat that can be taken.
    pub fn with_kits(
        rules: impl Into<Arc<Rules>>,
        stage: impl Into<Arc<Stage>>,
        kits: Vec<Kit>,
    ) -> Mission {
        let (rules, stage) = (rules.into(), stage.into());
        let mut mission = Mission { rules, stage, kits: Vec::new(), is_directed: false };
        mission.set_kits(kits);
        mission
    }

    /// Lets the director set how thickly enemies come and how often they fire, by how the players
    /// are doing. Leave it out where times or scores are compared.
    #[must_use]
    pub fn directed(self) -> Mission {
        Mission { is_directed: true, ..self }
    }

    pub(crate) fn hash(&self) -> StateHash {
        let kits: Vec<_> = self.kits.iter().map(Kit::hash).collect();
        let stage = (&self.stage.terrain, &self.stage.layout);
        StateHash::of(&(self.rules.hash(), stage, kits, self.is_directed))
    }

    /// What each seat's hero starts as.
    pub fn kits(&self) -> &[Kit] {
        &self.kits
    }

    /// Changes what heroes start as. A battle that has begun keeps the heroes that it has.
    ///
    /// A weapon called `default` stands for the default gun of the rules.
    pub fn set_kits(&mut self, mut kits: Vec<Kit>) {
        kits.iter_mut().for_each(|kit| kit.name_default_weapon(&self.rules));
        self.kits = kits;
    }

    /// The rules that the mission is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stage that the mission is played on.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }
}
