//! Writes the script that gives a host an account and a dispatcher.
//!
//! The script is the bundle's installer, after its settings and before a `put` for each file and a last `finish`.

use std::collections::BTreeMap;

use wpdoctor_core::{digest, printable, shell_line};

use crate::launch::Way;
use crate::script::{beside, sourced};
use crate::source::text_of;
use crate::{AccessLevel, Bundle};

pub struct Setup<'a> {
    pub access: AccessLevel,
    pub account: &'a str,
    pub public_key: &'a str,
}

impl Bundle {
    pub fn setup_script(&self, setup: &Setup) -> Result<String, String> {
        let dispatcher = self.dispatcher().ok_or("no adapter of this bundle has a `dispatcher`")?;
        let ways: Vec<_> = self.ways().filter(|way| way.can_be_dispatched() && way.level() <= setup.access).collect();

        let (first_line, installer) = dispatcher.installer.split_once('\n').unwrap_or_default();
        let mut script = format!("{first_line}\n");
        let access = setup.access.to_string();
        for (name, value) in [("ACCESS", &*access), ("ACCOUNT", setup.account), ("PUBLIC_KEY", setup.public_key)] {
            script += &format!("{name}={}\n", line(&[value])?);
        }
        script += installer;
        script += &put("dispatch", &dispatcher.program)?;
        script += &put("tools", &table(&access, &ways)?)?;
        for (path, text) in self.installed_scripts(&ways)? {
            script += &put(path, &text)?;
        }
        Ok(script + "\nfinish\n")
    }

    /// Each file once, with its comments. One that is sourced remembers so, since a script takes it only once.
    fn installed_scripts<'b>(&self, ways: &[Way<'b>]) -> Result<BTreeMap<&'b str, String>, String> {
        let mut is_sourced = BTreeMap::<&str, bool>::new();
        for script in ways.iter().filter_map(|way| way.command.loaded_script()) {
            for (position, path) in script.paths.iter().enumerate() {
                *is_sourced.entry(path).or_default() |= position > 0;
            }
        }
        let installed = is_sourced.into_iter().map(|(path, is_sourced)| {
            let flag = format!("sourced_{}", &digest(path)[..8]);
            let mut text =
                if is_sourced { format!("[ -z \"${{{flag}-}}\" ] || return 0\n{flag}=1\n") } else { String::new() };
            for written in text_of(path, &self.files[path]).unwrap_or_default().lines() {
                match sourced(written) {
                    Some(file) => text += &format!(". \"$WPDOCTOR_FILES\"/{}\n", line(&[beside(path, file)])?),
                    None => text.extend([written, "\n"]),
                }
            }
            Ok((path, text))
        });
        installed.collect()
    }
}

fn table(access: &str, ways: &[Way]) -> Result<String, String> {
    let mut table = format!("# All that this account can run as root.\naccess {access}\n");
    for way in ways {
        table += &format!("\n# {}: {}\n", way.tool.risk, printable(&way.tool.summary));
        table += &format!("tool {}\n", line(&[way.token()])?);
        for rule in way.rules() {
            table += &format!("    {}\n", line(&rule)?);
        }
    }
    Ok(table)
}

/// No text can hold its own digest, so none can end its here-document early.
fn put(path: &str, text: &str) -> Result<String, String> {
    let end = format!("END_{}", &digest(text)[..32]);
    Ok(format!("\nput {} <<'{end}'\n{}\n{end}\n", line(&[path])?, text.trim_end_matches('\n')))
}

fn line(words: &[impl AsRef<str>]) -> Result<String, String> {
    shell_line(words.iter().map(AsRef::as_ref)).map_err(|error| format!("a word can't be written for a shell: {error}"))
}
