use std::fmt;

/// The feature, action set or experience that a resource in the world belongs to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Owner {
    /// The feature of this name.
    Feature(String),
    /// The action set of this name.
    ActionSet(String),
    /// The experience of this name, through its own actions.
    Experience(String),
}

impl Owner {
    /// The name of the feature, action set or experience.
    pub fn name(&self) -> &str {
        let (Owner::Feature(name) | Owner::ActionSet(name) | Owner::Experience(name)) = self;
        name
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Owner::Feature(name) => write!(f, "feature `{name}`"),
            Owner::ActionSet(name) => write!(f, "action set `{name}`"),
            Owner::Experience(name) => write!(f, "experience `{name}`"),
        }
    }
}
