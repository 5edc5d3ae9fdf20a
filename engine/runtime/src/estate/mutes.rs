//! Muting a problem that people know of.

use std::time::Duration;

use wpdoctor_core::{Mute, MuteId, Select, suggest};
use wpdoctor_playbook::read_duration;

use crate::{Engine, Error, Result};

const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);

impl Engine {
    /// `problem` is a cause or a finding, and `time` a duration such as `30d`.
    pub async fn mute(&self, problem: &str, on: Select, reason: String, time: &str, by: &str) -> Result<Mute> {
        let (bundle, problem) = (self.bundle(), problem.trim().to_lowercase());
        let known = || bundle.causes.keys().chain(bundle.skills.values().flat_map(|skill| skill.findings.keys()));
        if !known().any(|name| *name == problem) {
            let hint =
                suggest(&problem, known().map(String::as_str)).unwrap_or("`wpdoctor report` shows their names".into());
            return Err(Error::Invalid(format!("no cause or finding is named `{problem}`; {hint}")));
        }
        let reason = self.comment(Some(reason))?.ok_or_else(|| Error::Invalid("a mute needs a reason".into()))?;
        // A bare number would be seconds, which nobody means.
        let length =
            read_duration(time).ok().filter(|_| time.contains(char::is_alphabetic)).map(Duration::from_secs_f64);
        let length = length.filter(|length| !length.is_zero() && *length <= LONGEST);
        let length = length.ok_or_else(|| {
            Error::Invalid("a mute lasts for a time such as `12h` or `30d`, of at most a year".into())
        })?;
        let on = if on == Select::All { None } else { self.select(&on).await?.pop() };
        let mute = Mute { id: MuteId(1), problem, on, reason, by: by.into(), until: self.clock.now() + length };
        Ok(self.store.add_mute(mute).await?)
    }
}
