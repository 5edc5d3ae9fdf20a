//! Reads a text as the words that phrases are made of: whatever their endings, synonyms and slips of the finger.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rust_stemmers::{Algorithm, Stemmer};

use crate::syntax::Language;

/// The words of a phrase may come in any order, within this many of each other.
const REACH: usize = 6;

/// In a phrase, it stands for any.
const NUMBER: &str = "number";

pub(crate) struct Vocabulary {
    stemmer: Stemmer,
    /// The stems of each synonym, and the stem that they stand for.
    synonyms: Vec<(Vec<String>, String)>,
    spellings: BTreeSet<String>,
}

pub(crate) struct Text {
    pub words: Vec<String>,
    /// Where each stem is said. One with no position is implied, and near to every other.
    stems: HashMap<String, Vec<Option<usize>>>,
}

/// In lower case, and without their apostrophes.
pub fn plain_words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

impl Vocabulary {
    pub fn new<'a>(language: &'a Language, phrases: impl Iterator<Item = &'a String>) -> Self {
        let said = language.synonyms.iter().flat_map(|(word, others)| others.iter().chain([word]));
        let spellings = phrases.chain(said).chain(&language.filler).flat_map(|phrase| plain_words(phrase)).collect();
        let mut vocabulary = Self { stemmer: Stemmer::create(Algorithm::English), synonyms: Vec::new(), spellings };
        for (word, others) in &language.synonyms {
            for other in others {
                vocabulary.synonyms.push((vocabulary.stems(other), vocabulary.stems(word).concat()));
            }
        }
        vocabulary.synonyms.retain(|(stems, _)| !stems.is_empty());
        vocabulary
    }

    pub fn stems(&self, phrase: &str) -> Vec<String> {
        // `doing` says more than `do`.
        let stem =
            |word: String| Some(self.stemmer.stem(&word).into_owned()).filter(|stem| stem.len() > 2).unwrap_or(word);
        plain_words(phrase).into_iter().map(stem).collect()
    }

    pub fn read(&self, text: &str, implied: &[String]) -> Text {
        let words = Vec::from_iter(plain_words(&parted(text)).into_iter().map(|word| self.respelled(word)));
        let (said, mut stems) = (self.stems(&words.join(" ")), HashMap::<_, Vec<_>>::new());
        for (at, stem) in said.iter().enumerate() {
            let meant = self.synonyms.iter().filter(|(run, _)| said[at..].starts_with(run)).map(|(_, meant)| meant);
            let number = stem.bytes().all(|byte| byte.is_ascii_digit()).then_some(NUMBER);
            meant
                .chain([stem])
                .map(String::as_str)
                .chain(number)
                .for_each(|stem| stems.entry(stem.into()).or_default().push(Some(at)));
        }
        implied.iter().flat_map(|word| self.stems(word)).for_each(|stem| stems.entry(stem).or_default().push(None));
        Text { words, stems }
    }

    /// Whether `word` is just as the language spells it or a synonym, with no other ending: `update`, not `updated`.
    pub fn is_bare(&self, word: &str) -> bool {
        self.spellings.contains(word) && !word.ends_with("ed") && !word.ends_with("ing")
    }

    fn respelled(&self, word: String) -> String {
        if self.spellings.contains(&word) {
            return word;
        }
        self.spellings.iter().find(|known| is_slip(&word, known)).cloned().unwrap_or(word)
    }
}

/// A short word with one letter wrong is too often another word, so only a swap or a stuck key counts there.
pub fn is_slip(typed: &str, meant: &str) -> bool {
    let letters = |word: &str, order: fn(&mut Vec<char>)| {
        let mut letters = Vec::from_iter(word.chars());
        order(&mut letters);
        letters
    };
    if meant.len() < 4
        || typed.len() > 40
        || typed.chars().next() != meant.chars().next()
        || !meant.contains(char::is_alphabetic)
    {
        return false;
    }
    let is_stuck = typed.len() > meant.len() + 1 && letters(typed, Vec::dedup) == letters(meant, Vec::dedup);
    let is_swap = letters(typed, |letters| letters.sort()) == letters(meant, |letters| letters.sort());
    let is_long = meant.len() >= 7 && typed.chars().last() == meant.chars().last();
    is_stuck || ((is_swap || is_long) && strsim::osa_distance(typed, meant) == 1)
}

/// Parts what alerts and hurried people run together, as in `DiskSpaceLow` and `502s`. A name such as `MariaDB` stays.
fn parted(text: &str) -> String {
    static JOINED: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [r"\b(?:[A-Z]+[a-z]+){3,}[A-Z]*\b|\b[0-9]+[A-Za-z]+\b", "([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])|([0-9])([a-z])"]
            .map(|pattern| Regex::new(pattern).expect("the pattern is constant"))
    });
    JOINED[0]
        .replace_all(text, |word: &Captures| JOINED[1].replace_all(&word[0], "$1$3$5 $2$4$6").into_owned())
        .into_owned()
}

impl Text {
    /// Where a phrase is first said, if it is.
    pub fn find(&self, stems: &[String]) -> Option<usize> {
        let places = Vec::from_iter(stems.iter().map(|stem| self.stems.get(stem)).collect::<Option<Vec<_>>>()?);
        let is_whole_from = |start: &usize| {
            let is_near = |at: &Option<usize>| at.is_none_or(|at| (*start..start + REACH + stems.len()).contains(&at));
            places.iter().all(|places| places.iter().any(is_near))
        };
        places.iter().copied().flatten().flatten().copied().filter(is_whole_from).min()
    }

    pub fn has_at(&self, stem: &str, at: usize) -> bool {
        self.stems.get(stem).is_some_and(|places| places.contains(&Some(at)))
    }
}
