//! Lists, a page at a time. A cursor names the last item given, so new items shift nothing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wpdoctor_core::{Filter, Stored};

use crate::answer::Json;
use crate::bounded::Bounded;
use crate::input::Query;
use crate::problem::Result;

type Limit = Option<Bounded<1, 500>>;

/// What a list of records is asked for with.
pub type Asked<F> = (Query<F>, Query<ByAge>);
pub type Listed<T> = Result<Json<Page<T>>>;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}Page")]
pub struct Page<T> {
    items: Vec<T>,
    /// The `cursor` of the next page, if there is one.
    next: Option<String>,
}

/// For records, which are in the order of their making.
#[derive(Deserialize, JsonSchema)]
pub struct ByAge {
    /// The `next` of the page before.
    #[schemars(with = "Option<String>", regex(pattern = "^[0-9]{1,18}$"))]
    cursor: Option<i64>,
    /// By default, 100.
    limit: Limit,
    #[serde(default)]
    order: Order,
}

#[derive(Deserialize, JsonSchema)]
pub struct ByName {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// By default, 100.
    limit: Limit,
}

#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Order {
    #[default]
    Newest,
    Oldest,
}

fn size(limit: Limit) -> usize {
    limit.map_or(100, |limit| limit.0 as usize)
}

impl ByAge {
    pub async fn page<T, F: Future<Output = Stored<Vec<T>>>>(
        self,
        filter: Filter,
        list: impl FnOnce(Filter) -> F,
        id: fn(&T) -> i64,
    ) -> Listed<T> {
        let (limit, newest_first) = (size(self.limit), self.order == Order::Newest);
        let items = list(Filter { cursor: self.cursor, newest_first, limit: Some(limit + 1), ..filter }).await?;
        Ok(Json(Page::of(items, limit, |item| id(item).to_string())))
    }
}

impl ByName {
    pub fn page<T>(self, mut items: Vec<T>, name: fn(&T) -> String) -> Listed<T> {
        items.retain(|item| self.cursor.as_ref().is_none_or(|cursor| name(item) > *cursor));
        items.sort_by_cached_key(name);
        Ok(Json(Page::of(items, size(self.limit), name)))
    }
}

impl<T> Page<T> {
    pub fn whole(items: Vec<T>) -> Self {
        Self { items, next: None }
    }

    fn of(mut items: Vec<T>, limit: usize, cursor: impl Fn(&T) -> String) -> Self {
        let next = (items.len() > limit).then(|| cursor(&items[limit - 1]));
        items.truncate(limit);
        Self { items, next }
    }
}
