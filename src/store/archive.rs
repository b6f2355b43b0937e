//! Reading and copying a store from outside, whether or not a server is running on it.

use std::{
    fs::{self, File},
    path::{self, Path},
    process,
};

use rusqlite::Connection;
use stregen_scorepad::store::{StoreError, StoredBook};

use super::{Fault, Folder, folder::private_file, format, queries};

pub struct Archive(Connection);

impl Archive {
    /// The folder's store, if it has one. Nothing is made or migrated.
    pub fn open(folder: &Folder) -> Result<Option<Self>, Fault> {
        let path = folder.store();
        if !path.try_exists()? {
            return Ok(None);
        }
        let open = |locking_mode: &str| {
            let store = format::connect(&path)?;
            store.pragma_update(None, "locking_mode", locking_mode)?;
            Ok((format::version(&store)? > 0).then_some(Self(store)))
        };
        match open("NORMAL") {
            // Sharing a store takes a file for the journal's index. Alone, SQLite needs none, so
            // the tables can still be copied off a full disk.
            Err(Fault::Store(StoreError::Full)) => open("EXCLUSIVE"),
            opened => opened,
        }
    }

    /// What `look` makes of each book, oldest first.
    pub fn survey<T>(&mut self, look: impl Fn(&StoredBook) -> T) -> Result<Vec<T>, Fault> {
        let snapshot = self.0.transaction()?;
        let ids = queries::all(&snapshot)?;
        ids.into_iter().map(|id| Ok(look(&queries::book(&snapshot, id)?))).collect()
    }

    /// Looks for damage, so that a bad copy never takes the place of a good one.
    pub fn check(&self) -> Result<(), Fault> {
        format::check(&self.0)
    }

    /// Writes the store, as it stands at one moment, to a file. That name holds either what it
    /// held before or the whole copy, whenever the program is stopped.
    pub fn copy_to(&self, target: &Path) -> Result<(), Fault> {
        let target = path::absolute(target)?;
        let draft = target.with_added_extension(format!("{}.part", process::id()));
        let file = private_file().create_new(true).open(&draft)?;
        let copy = || -> Result<(), Fault> {
            let name = draft.as_os_str().as_encoded_bytes();
            self.0.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
            file.sync_all()?;
            Ok(fs::rename(&draft, &target)?)
        };
        copy().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // This makes the new name durable. Not every system can open a folder.
        let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}
