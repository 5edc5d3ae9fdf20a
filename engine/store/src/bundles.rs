//! Bundles: their files, and the tenant's shelf of those that are installed.

use async_trait::async_trait;
use rusqlite::params;
use wpdoctor_core::{Act, Action, BUILT_IN, BundleStore, Files, Installed, Shelf, Signer, Stored};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

#[async_trait]
impl BundleStore for Sqlite {
    async fn has_bundle(&self, digest: &str) -> Stored<bool> {
        let (query, digest) = ("SELECT 1 FROM bundle_files WHERE bundle = ? LIMIT 1", digest.to_owned());
        self.run(Use::Read, move |tx| Ok(tx.first(query, [digest], |_| Ok(()))?.is_some())).await
    }

    async fn save_bundle(&self, digest: &str, files: Files) -> Stored<()> {
        let digest = digest.to_owned();
        self.run(Use::Write, move |tx| tx.save_files(&digest, &files)).await
    }

    async fn bundle(&self, digest: &str) -> Stored<Files> {
        let (query, digest) = ("SELECT path, bytes FROM bundle_files WHERE bundle = ?", digest.to_owned());
        self.run(Use::Read, move |tx| {
            let files = tx.all(query, [&digest], |row| Ok((row.get("path")?, row.get("bytes")?)))?;
            found((!files.is_empty()).then(|| files.into_iter().collect()), format!("bundle {digest}"))
        })
        .await
    }

    async fn shelf(&self) -> Stored<Shelf> {
        self.run(Use::Read, |tx| tx.shelf()).await
    }

    async fn install(&self, bundle: Installed, files: Files) -> Stored<()> {
        self.run(Use::DurableWrite, move |tx| {
            match tx.shelf()?.bundles.iter().find(|other| other.label().eq_ignore_ascii_case(&bundle.label())) {
                Some(other) if other.digest != bundle.digest => {
                    return conflict(format!("{} is installed, with other files; raise the version", other.label()));
                }
                // A signature is news, even of files that are there already.
                Some(other) if bundle.signer.is_none() || bundle.signer == other.signer => return Ok(()),
                _ => tx.save_files(&bundle.digest, &files)?,
            }
            let save = "INSERT INTO bundles VALUES (?, ?) ON CONFLICT DO UPDATE SET bundle = excluded.bundle";
            tx.execute(save, [&bundle.digest, &to_json(&bundle)])?;
            let proof = bundle.signer.as_ref().map_or("unsigned".into(), |signer| format!("signed by {}", key(signer)));
            let result = format!("{}, {proof}", name(Some(&bundle)));
            tx.audit(Within::Tenant, Act::new(Action::BundleInstalled, &bundle.installed_by, result))
        })
        .await
    }

    async fn uninstall(&self, digest: &str, by: &str) -> Stored<()> {
        let (digest, by) = (digest.to_owned(), by.to_owned());
        self.run(Use::DurableWrite, move |tx| {
            let shelf = tx.shelf()?;
            let bundle = found(shelf.with_digest(&digest), format!("installed bundle {digest}"))?;
            if shelf.pinned() == Some(bundle) {
                return conflict(format!("{} is pinned; pin another first", bundle.label()));
            }
            tx.execute("DELETE FROM bundles WHERE digest = ?", [&digest])?;
            tx.audit(Within::Tenant, Act::new(Action::BundleRemoved, &by, name(Some(bundle))))
        })
        .await
    }

    async fn pin(&self, digest: Option<String>, by: &str) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| {
            let before = tx.shelf()?;
            if before.pinned().map(|bundle| &bundle.digest) == digest.as_ref() {
                return Ok(());
            }
            if let Some(digest) = &digest {
                found(before.with_digest(digest), format!("installed bundle {digest}"))?;
            }
            tx.execute("INSERT INTO pins (digest) VALUES (?)", [digest])?;
            tx.moved_pin(&before, Action::BundlePinned, &by)
        })
        .await
    }

    async fn roll_back_pin(&self, by: &str) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| {
            let before = tx.shelf()?;
            match tx.execute("DELETE FROM pins WHERE id = (SELECT max(id) FROM pins)", [])? {
                0 => conflict("there is no pin to take back".into()),
                _ => tx.moved_pin(&before, Action::BundleRolledBack, &by),
            }
        })
        .await
    }

    async fn set_trust(&self, signer: Signer, trusted: bool, by: &str) -> Stored<()> {
        let act = Act::new(if trusted { Action::SignerTrusted } else { Action::SignerDistrusted }, by, key(&signer));
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("DELETE FROM signers WHERE fingerprint = ?", [&signer.fingerprint])?;
            if trusted {
                tx.execute("INSERT INTO signers VALUES (?, ?)", [&signer.fingerprint, &signer.name])?;
            }
            tx.audit(Within::Tenant, act)
        })
        .await
    }
}

impl Tx<'_> {
    fn shelf(&self) -> Outcome<Shelf> {
        let signer = |row: &rusqlite::Row| Ok(Signer { fingerprint: row.get("fingerprint")?, name: row.get("name")? });
        Ok(Shelf {
            bundles: self.all("SELECT bundle FROM bundles ORDER BY rowid", [], |row| row.json("bundle"))?,
            pins: self.all("SELECT digest FROM pins ORDER BY id", [], |row| Ok(row.get("digest")?))?,
            signers: self.all("SELECT * FROM signers ORDER BY rowid", [], signer)?,
        })
    }

    fn save_files(&self, digest: &str, files: &Files) -> Outcome<()> {
        let save = "INSERT OR IGNORE INTO bundle_files VALUES (?, ?, ?)";
        files.iter().try_for_each(|(path, bytes)| self.execute(save, params![digest, path, bytes]).map(drop))
    }

    /// Audits the move, or refuses it if it brings in the work of a key that is no longer trusted.
    fn moved_pin(&self, before: &Shelf, action: Action, by: &str) -> Outcome<()> {
        let now = self.shelf()?;
        if let Some((bundle, signer)) = now.pinned().and_then(|bundle| Some((bundle, bundle.signer.as_ref()?)))
            && now.trusted(&signer.fingerprint).is_none()
        {
            return conflict(format!("{} was signed by {}, which is no longer trusted", bundle.label(), key(signer)));
        }
        let result = format!("from {} to {}", name(before.pinned()), name(now.pinned()));
        self.audit(Within::Tenant, Act::new(action, by, result))
    }
}

fn name(bundle: Option<&Installed>) -> String {
    bundle.map_or(BUILT_IN.into(), |bundle| format!("{} ({})", bundle.label(), bundle.digest))
}

fn key(signer: &Signer) -> String {
    format!("{} ({})", signer.name, signer.fingerprint)
}
