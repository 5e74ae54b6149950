//! A list kept as a map in which each item names the one before it. Adding or removing an item
//! then changes at most one other, so a long queue costs a write no more than a short one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Serialize, Deserialize)]
pub struct Chain<T>(BTreeMap<Uuid, Chained<T>>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chained<T> {
    after: Option<Uuid>,
    item: T,
}

impl<T> Default for Chain<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> FromIterator<(Uuid, T)> for Chain<T> {
    /// Of items with one id, the first is kept.
    fn from_iter<I: IntoIterator<Item = (Uuid, T)>>(items: I) -> Self {
        let (mut links, mut last) = (BTreeMap::new(), None);
        for (id, item) in items {
            links.entry(id).or_insert_with(|| Chained { after: last.replace(id), item });
        }
        Self(links)
    }
}

impl<T> Chain<T> {
    /// In their order. Items that a broken link cuts off come last, and are not lost.
    pub fn into_items(mut self) -> impl Iterator<Item = T> {
        let mut next: BTreeMap<_, _> = self.0.iter().map(|(&id, link)| (link.after, id)).collect();
        let order = std::iter::successors(next.remove(&None), |&id| next.remove(&Some(id)));
        let linked: Vec<_> = order.filter_map(|id| self.0.remove(&id)).collect();
        linked.into_iter().chain(self.0.into_values()).map(|link| link.item)
    }
}
