//! What is kept between visits. `docs/storage.md` describes the format.

mod backup;
mod board;
mod faces;
mod field;
mod records;
mod session;
mod slides;
mod v1;
mod v2;
mod v3;
mod v4;

pub use backup::{BackupError, read_backup, write_backup};
pub use faces::{AtlasStore, AtlasStoreFailed, Faces};
pub use records::{Storage, Store, StoreError, stored_language};
pub use session::{Route, Session};
