//! Opening hours, and whether the clock can be believed.

use std::fmt;

use jiff::Zoned;
use jiff::civil::Time;
use kyotai_host::fold;
use serde::Deserialize;

/// A computer with no clock battery starts in 1970, or on the day that its system was made.
const EARLIEST_YEAR: i16 = 2026;

/// The time, unless the clock is plainly unset.
pub(crate) fn believed(now: Zoned) -> Option<Zoned> {
    (now.year() >= EARLIEST_YEAR).then_some(now)
}

/// The spans of each day in which the stand is open. With none it always is.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Hours(Vec<(Time, Time)>);

impl Hours {
    pub(crate) fn is_always(&self) -> bool {
        self.0.is_empty()
    }

    /// When it next opens, if it is closed.
    pub(crate) fn closed_until(&self, now: Time) -> Option<Time> {
        let holds = |&(from, to): &(Time, Time)| {
            if from < to { (from..to).contains(&now) } else { now >= from || now < to }
        };
        let openings = self.0.iter().map(|&(from, _)| from);
        openings.min_by_key(|&from| (from < now, from)).filter(|_| !self.0.iter().any(holds))
    }
}

impl TryFrom<String> for Hours {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let time = |text: &str| {
            let (hour, minute) = text.split_once(':')?;
            match (hour.trim().parse().ok()?, minute.trim().parse().ok()?) {
                (24, 0) => Some(Time::midnight()),
                (hour, minute) => Time::new(hour, minute, 0, 0).ok(),
            }
        };
        let span = |text: &str| {
            let (from, to) = text.split_once(['-', '~', '–', '−', '〜', 'ー'])?;
            time(from).zip(time(to))
        };
        let text = fold(&text);
        let spans = text.split([',', '、']).filter(|span| !span.trim().is_empty()).map(span);
        let fix = "write hours such as \"10:00-18:00\", or \"10:00-12:00, 13:00-18:00\"";
        spans.collect::<Option<_>>().map(Self).ok_or(fix)
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span =
            |(from, to): &(Time, Time)| format!("{}-{}", from.strftime("%R"), to.strftime("%R"));
        let spans: Vec<_> = self.0.iter().map(span).collect();
        f.write_str(&if self.is_always() { "always open".into() } else { spans.join(", ") })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    #[test]
    fn spans_may_be_several_or_cross_midnight() {
        let hours = Hours::try_from("９：３０～12:00, 22:00 - 2:00".to_owned()).unwrap();
        let at =
            |hour, minute| hours.closed_until(time(hour, minute, 0, 0)).map(|next| next.hour());
        assert_eq!([at(9, 29), at(9, 30), at(12, 0)], [Some(9), None, Some(22)]);
        assert_eq!([at(23, 0), at(1, 59), at(2, 0)], [None, None, Some(9)]);
        assert_eq!(Hours::default().closed_until(Time::midnight()), None);
        assert!(Hours::try_from("10-18".to_owned()).is_err());
    }
}
