//! The calendar of modes that change weekly.

use std::time::SystemTime;

/// Today's week by this machine's clock. Weeks turn on Monday at 00:00 UTC.
#[expect(clippy::disallowed_methods, reason = "a setup is given its week here, and records it")]
pub fn this_week() -> u32 {
    week_of(SystemTime::now())
}

/// Week 0 holds 1 January 1970, which was a Thursday.
fn week_of(time: SystemTime) -> u32 {
    let days = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
    ((days + 3) / 7) as u32
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_week_turns_as_monday_begins() {
        // `date -ud 2024-01-01 +%s`, a Monday that is 2,817 weeks after Monday 5 January 1970.
        let monday = SystemTime::UNIX_EPOCH + Duration::from_secs(1_704_067_200);
        assert_eq!([week_of(monday - Duration::from_secs(1)), week_of(monday)], [2817, 2818]);
    }
}
