//! The estate report as a file. What a host wrote stays text in both: no markup, and no formula.

use wpdoctor_core::printable;

use super::{Affected, EstateReport, Group, Unknown};

impl EstateReport {
    pub fn markdown(&self) -> String {
        let (plan, at) = (&self.workplan, self.workplan.spec.created_at.strftime("%Y-%m-%d %H:%M UTC"));
        let mut text = format!("# {}: {}\n\n{at}. {}\n", plan.id, plain(&plan.spec.title), self.headline());
        for (heading, groups) in self.parts().into_iter().filter(|(_, groups)| !groups.is_empty()) {
            text += &format!("\n## {heading}\n");
            for Group { id, title, severity, on } in groups {
                text += &format!(
                    "\n### {} ({severity}, {})\n\n| Where | Host | State | What |\n| --- | --- | --- | --- |\n",
                    plain(title),
                    plain(id)
                );
                for each @ Affected { target, trend, .. } in on {
                    text += &format!(
                        "| {} | {} | {trend} | {} |\n",
                        code(&target.name),
                        code(&target.host),
                        code(&self.detail(each))
                    );
                }
            }
        }
        if !self.unknown.is_empty() {
            text += "\n## Unknown\n\n| Where | Host | Why |\n| --- | --- | --- |\n";
            let row = |Unknown { target, reason, .. }: &Unknown| {
                format!("| {} | {} | {} |\n", code(&target.name), code(&target.host), code(reason))
            };
            text.extend(self.unknown.iter().map(row));
        }
        text
    }

    /// One row for each problem on each target, and for each target that is unknown.
    pub fn csv(&self) -> String {
        // The mark makes Excel read it as UTF-8.
        let mut file =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::from("\u{feff}"));
        let mut write = |row: [&str; 9]| file.write_record(row.map(inert)).expect("memory takes every row");
        write(["target", "host", "state", "severity", "problem", "title", "subject", "summary", "muted"]);
        for Group { id, title, severity, on } in self.parts().into_iter().flat_map(|(_, groups)| groups) {
            for each @ Affected { target, trend, subject, summary, .. } in on {
                let (state, severity, muted) =
                    (trend.to_string(), severity.to_string(), self.muting(each).unwrap_or_default());
                write([&target.name, &target.host, &state, &severity, id, title, subject, summary, &muted]);
            }
        }
        for Unknown { target, reason, .. } in &self.unknown {
            write([&target.name, &target.host, "unknown", "", "", "", "", reason, ""]);
        }
        String::from_utf8_lossy(&file.into_inner().expect("memory takes every row")).into()
    }

    /// What is wrong there, or why nobody is to mind.
    pub fn detail(&self, affected: &Affected) -> String {
        self.muting(affected).unwrap_or(affected.summary.clone())
    }

    fn muting(&self, affected: &Affected) -> Option<String> {
        let mute = self.mutes.iter().find(|mute| Some(mute.id) == affected.mute)?;
        Some(format!("{} until {}: {}", mute.id, mute.until.strftime("%Y-%m-%d"), mute.reason))
    }
}

fn plain(text: &str) -> String {
    let escaped = |c: char| (c.is_ascii_punctuation() && !"-,'".contains(c)).then_some('\\').into_iter().chain([c]);
    printable(text).chars().flat_map(escaped).collect()
}

/// In a code span nothing is markup, and no renderer makes a link of an address.
fn code(text: &str) -> String {
    format!("` {} `", printable(text).replace('`', "'").replace('|', "¦"))
}

/// A spreadsheet takes a cell that starts with one of these for a formula, even within quotes. In some locales it
/// starts a new cell at a semicolon or a tab.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        format!(
            "{}{part}",
            if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) { "'" } else { "" }
        )
    };
    Vec::from_iter(printable(text).replace('\t', " ").split(';').map(guard)).join(";")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_text_becomes_a_formula_or_leaves_its_cell(text in r#"[=+@;,"`|<>\[\]a \t\r\n-]{0,12}"#) {
            prop_assert!(inert(&text).split([';', '\t', '\n', '\r']).all(|cell| !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])));
            prop_assert_eq!(code(&text).matches(['`', '|', '\n', '\r']).count(), 2);
        }
    }
}
