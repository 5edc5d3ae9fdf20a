//! One condition of a search of the estate, such as `akismet < 5.3` or `php = 8.1`.

use std::str::FromStr;

use version_compare::{Cmp, Version};

const SHAPE: &str =
    "write a search as NAME, or as NAME < VERSION with one of <, <=, =, !=, >= and >; commas join several";

#[derive(Debug, Clone, PartialEq)]
pub struct Requirement {
    pub kind: Option<String>,
    pub name: String,
    version: Option<(Cmp, String)>,
}

impl Requirement {
    /// Nothing, if that takes a version which is not known. A short version stands for all that start with it, so
    /// 8.1.27 equals 8.1, and is not above it.
    pub fn accepts(&self, version: Option<&str>) -> Option<bool> {
        let Some((comparison, wanted)) = &self.version else { return Some(true) };
        let version = version.filter(|version| version.contains(|c: char| c.is_ascii_digit()))?.to_lowercase();
        let cut =
            version.match_indices('.').nth(wanted.matches('.').count()).map_or(&*version, |(at, _)| &version[..at]);
        // What follows a dash names a build, unless the search has one too or it marks a release still to come.
        let is_early = ["alpha", "beta", "rc", "dev"].iter().any(|mark| cut.contains(mark));
        let cut = if is_early || wanted.contains('-') { cut } else { cut.split(['-', '+']).next()? };
        Some(Version::from(cut)?.compare_to(Version::from(wanted)?, *comparison))
    }
}

impl FromStr for Requirement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, signs) = (text.to_lowercase(), ['<', '>', '=', '!']);
        let (name, rest) = text.split_at(text.find(signs).unwrap_or(text.len()));
        let wanted = rest.trim_start_matches(signs);
        let version = match (&rest[..rest.len() - wanted.len()], wanted.trim().trim_start_matches('v')) {
            ("", _) => None,
            (sign, wanted)
                if wanted.starts_with(|c: char| c.is_ascii_digit()) && !wanted.contains([' ', '<', '>', '=', '*']) =>
            {
                Some((Cmp::from_sign(sign).map_err(|()| SHAPE)?, wanted.trim_end_matches(".x").into()))
            }
            _ => return Err(SHAPE.into()),
        };
        match Vec::from_iter(name.split([' ', ':']).filter(|word| !word.is_empty()))[..] {
            [name] => Ok(Self { kind: None, name: name.into(), version }),
            // In `php 8.1`, the sign is missing.
            [kind, name] if name.contains(char::is_alphabetic) => {
                Ok(Self { kind: Some(kind.into()), name: name.into(), version })
            }
            _ => Err(SHAPE.into()),
        }
    }
}
