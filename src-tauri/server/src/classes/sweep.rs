//! Deletes the classes that nobody has used for a year, and clears the file of all that was deleted.

use std::time::Duration;

use tracing::{error, info};

use crate::store::Store;

const EVERY: Duration = Duration::from_secs(3600);

/// It runs with classes turned off too, so that what they left is not kept for ever.
pub async fn sweep_for_ever(store: Store) {
    loop {
        match store.delete_unused_classes().await {
            Ok(0) => {}
            Ok(classes) => {
                info!(classes, "deleted unused classes");
                continue;
            }
            Err(cause) => error!(%cause, "cannot delete unused classes"),
        }
        // Not at each teacher's request: anyone can make a class, and could keep the database busy.
        if let Err(cause) = store.rewrite_if_due().await {
            error!(%cause, "cannot rewrite the database");
        }
        tokio::time::sleep(EVERY).await;
    }
}
