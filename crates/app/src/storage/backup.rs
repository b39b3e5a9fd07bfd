//! A backup's records, as text. The page adds the atlases, and makes the file.

use serde_json::{Map, Value, json};

use super::field::Salvage;
use super::{v3, v4};
use crate::library::{Item, Library};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Newer,
}

pub struct Backup {
    pub items: Vec<Item>,
    pub is_damaged: bool,
}

pub fn write_backup(library: &Library) -> String {
    let records = library.backup().map(|item| (v4::spell_key(&item.key()), v4::write(&item)));
    json!({ "version": v4::VERSION, "records": Map::from_iter(records) }).to_string()
}

/// Takes whatever can be read, whichever version wrote it.
pub fn read_backup(text: &str) -> Result<Backup, BackupError> {
    let stored: Value = serde_json::from_str(text).map_err(|_| BackupError::NotABackup)?;
    let salvage = Salvage::default();
    let items = match stored["version"].as_u64() {
        Some(v4::VERSION) => {
            let records = stored["records"].as_object().ok_or(BackupError::NotABackup)?;
            let read = |(key, value): (&String, &Value)| {
                v4::read(salvage.check(v4::parse_key(key))?, &value.to_string(), &salvage)
            };
            records.iter().filter_map(read).collect()
        }
        Some(version) if version > v4::VERSION => return Err(BackupError::Newer),
        _ => v3::migrate(stored, &salvage).ok_or(BackupError::NotABackup)?.items,
    };
    Ok(Backup { items, is_damaged: salvage.has_lost_some() })
}
