use super::timing::{Reading, Stopwatch, Timing};
use crate::Result;
use crate::table::{three_figures, time};

/// How the work's time should compare with the baseline's.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    /// At least this many times faster.
    Faster(f64),
    /// At most this many times as long.
    Within(f64),
}

/// One speed target.
#[derive(Debug)]
pub(super) struct Row {
    name: String,
    work: Timing,
    baseline: Timing,
    target: Target,
    is_headline: bool,
    takes_turns: bool,
}

impl Row {
    /// The name reads "area: work, against what", and is what a filter is matched with.
    pub(super) fn new(name: impl ToString, work: Timing, baseline: Timing, target: Target) -> Self {
        Self {
            name: name.to_string(),
            work,
            baseline,
            target,
            is_headline: false,
            takes_turns: false,
        }
    }

    /// Marks a row that runs without a filter: a counter's, or one that the README quotes.
    pub(super) fn headline(mut self) -> Self {
        self.is_headline = true;
        self
    }

    /// Marks a row whose ratio is too close to 1 to trust one reading of each side.
    pub(super) fn in_turns(mut self) -> Self {
        self.takes_turns = true;
        self
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn matches(&self, filter: Option<&str>) -> bool {
        match filter {
            None => self.is_headline,
            Some("all") => true,
            Some(part) => self.name.to_lowercase().contains(&part.to_lowercase()),
        }
    }

    /// Runs both sides, and names a program that one of them lacks.
    pub(super) fn missing_tool(&self, stopwatch: &mut Stopwatch) -> Result<Option<&'static str>> {
        Ok(match self.read(stopwatch)? {
            (Reading::Lacks(tool), _) | (_, Reading::Lacks(tool)) => Some(tool),
            _ => None,
        })
    }

    fn read(&self, stopwatch: &mut Stopwatch) -> Result<(Reading, Reading)> {
        if self.takes_turns {
            stopwatch.read_in_turns(&self.work, &self.baseline)
        } else {
            Ok((stopwatch.read(&self.work)?, stopwatch.read(&self.baseline)?))
        }
    }

    /// Its line of the table.
    pub(super) fn measure(&self, stopwatch: &mut Stopwatch) -> Result<[String; 6]> {
        let (work, baseline) = self.read(stopwatch)?;
        let (ratio, verdict) = match (work, baseline) {
            (
                Reading::Seconds(work) | Reading::Bytes(work),
                Reading::Seconds(baseline) | Reading::Bytes(baseline),
            ) => {
                let (ratio, is_met) = self.target.judge(work, baseline);
                let verdict = if is_met { "met" } else { "MISSED" };
                (format!("{}×", three_figures(ratio)), verdict.to_owned())
            }
            (Reading::Lacks(tool), _) | (_, Reading::Lacks(tool)) => {
                ("-".to_owned(), format!("not measured: no {tool}"))
            }
        };
        let shown = |reading| match reading {
            Reading::Seconds(seconds) => time(seconds),
            Reading::Bytes(bytes) => format!("{} MB", (bytes / 1e6).round()),
            Reading::Lacks(_) => "-".to_owned(),
        };
        let target = match self.target {
            Target::Faster(times) => format!("{times}× faster"),
            Target::Within(times) => format!("within {times}×"),
        };
        let name = self.name.clone();
        Ok([name, shown(work), shown(baseline), ratio, target, verdict])
    }
}

impl Target {
    /// The ratio in this target's terms, and whether it is met.
    fn judge(self, work: f64, baseline: f64) -> (f64, bool) {
        match self {
            Self::Faster(times) => (baseline / work, baseline / work >= times),
            Self::Within(times) => (work / baseline, work / baseline <= times),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::scale::Scale;

    fn line(work: f64, baseline: f64, target: Target) -> String {
        let row = Row::new(
            "row",
            Timing::Stated(work),
            Timing::Stated(baseline),
            target,
        );
        row.measure(&mut Stopwatch::new(Scale::Full))
            .unwrap()
            .join(" | ")
    }

    #[test]
    fn judges_both_kinds_of_target() {
        assert_eq!(
            line(0.02, 3.0, Target::Faster(120.0)),
            "row | 20.0 ms | 3.00 s | 150× | 120× faster | met"
        );
        assert_eq!(
            line(4e-6, 2e-6, Target::Within(1.5)),
            "row | 4.00 µs | 2.00 µs | 2.00× | within 1.5× | MISSED"
        );
    }
}
