//! Lists, a page at a time. Each page says which fields of the query lead to its neighbours.

use serde::Serialize;
use wpdoctor_core::{Filter, Stored};

use super::visit::Visit;
use crate::problem::Result;

pub const SIZE: usize = 50;

/// Records, from the newest. It names ids, so new records shift nothing on an older page.
#[derive(Serialize)]
pub struct Records<T> {
    pub items: Vec<T>,
    /// The `before` of the older page, and the `after` of the newer.
    before: Option<i64>,
    after: Option<i64>,
}

#[derive(Serialize)]
pub struct Numbered<T> {
    pub items: Vec<T>,
    /// From 1.
    page: usize,
    pages: usize,
    total: usize,
}

impl Visit {
    pub async fn records<T, F: Future<Output = Stored<Vec<T>>>>(
        &self,
        filter: Filter,
        size: usize,
        list: impl FnOnce(Filter) -> F,
        id: fn(&T) -> i64,
    ) -> Result<Records<T>> {
        let (before, after) = (self.parsed("before")?, self.parsed("after")?);
        let newest_first = after.is_none();
        let mut items =
            list(Filter { cursor: after.or(before), newest_first, limit: Some(size + 1), ..filter }).await?;
        let has_more = items.len() > size;
        items.truncate(size);
        if !newest_first {
            items.reverse();
        }
        let (has_older, has_newer) = if newest_first { (has_more, before.is_some()) } else { (true, has_more) };
        let (oldest, newest) = (items.last().map(id), items.first().map(id));
        Ok(Records { items, before: oldest.filter(|_| has_older), after: newest.filter(|_| has_newer) })
    }

    /// `field` holds the page's number. One past the end gives the last.
    pub fn numbered<T>(&self, field: &str, all: impl IntoIterator<Item = T>, size: usize) -> Result<Numbered<T>> {
        let all = Vec::from_iter(all);
        let (total, pages) = (all.len(), all.len().div_ceil(size).max(1));
        let page = self.parsed::<usize>(field)?.unwrap_or(1).clamp(1, pages);
        Ok(Numbered { items: all.into_iter().skip((page - 1) * size).take(size).collect(), page, pages, total })
    }

    /// Whether each word of the search is in one of the texts.
    pub fn finds<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> bool {
        let text = Vec::from_iter(texts).join(" ").to_lowercase();
        self.raw("q").to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

impl<T> Numbered<T> {
    pub fn without_items(self) -> Numbered<()> {
        Numbered { items: Vec::new(), page: self.page, pages: self.pages, total: self.total }
    }
}

impl<T> Records<T> {
    /// Ends the page early where its items have long texts, which a page must not cut.
    pub fn within(mut self, bytes: usize, length: fn(&T) -> usize, id: fn(&T) -> i64) -> Self {
        let mut used = 0;
        let is_over = |item: &T| {
            used += length(item);
            used > bytes
        };
        if let Some(kept) =
            self.items.iter().position(is_over).map(|over| over.max(1)).filter(|kept| *kept < self.items.len())
        {
            self.items.truncate(kept);
            self.before = self.items.last().map(id);
        }
        self
    }
}
