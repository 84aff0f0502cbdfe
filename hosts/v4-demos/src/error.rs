/// Why a demo cannot be run or drawn, in words for a person.
pub type DemoError = Box<dyn std::error::Error + Send + Sync>;
