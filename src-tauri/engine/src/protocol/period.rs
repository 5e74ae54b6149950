//! The stretch of time that a TOP 5 covers.

use std::str::FromStr;

use chrono::{DateTime, Utc};

use crate::puzzle::excerpt;

const WEEK_NAME: &str = "week";
const HOUR_SECONDS: i64 = 3600;
const WEEK_SECONDS: i64 = 7 * 24 * HOUR_SECONDS;
/// Monday 5 January 1970, at midnight in Brasília, which is three hours behind UTC all year.
const FIRST_MONDAY: i64 = (4 * 24 + 3) * HOUR_SECONDS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    AllTime,
    /// The runs that arrived since [`week_start`].
    Week,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no period called {0:?}; ask for {WEEK_NAME:?}, or for none to get all time")]
pub struct UnknownPeriod(String);

impl Period {
    /// Its name in a request. All time has none: it is what a request gets unless it asks.
    pub(super) fn name(self) -> Option<&'static str> {
        (self == Self::Week).then_some(WEEK_NAME)
    }
}

impl FromStr for Period {
    type Err = UnknownPeriod;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_week = text.trim().eq_ignore_ascii_case(WEEK_NAME);
        is_week.then_some(Self::Week).ok_or_else(|| UnknownPeriod(excerpt(text)))
    }
}

/// When the week that holds `moment` began: on Monday, at midnight in Brasília.
pub fn week_start(moment: DateTime<Utc>) -> DateTime<Utc> {
    let into_week = (moment.timestamp() - FIRST_MONDAY).rem_euclid(WEEK_SECONDS);
    DateTime::from_timestamp(moment.timestamp() - into_week, 0).unwrap_or(moment)
}
