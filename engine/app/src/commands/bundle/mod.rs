//! The commands about bundles.

pub mod authoring;
mod comparing;
mod packs;
mod scaffolds;
mod shelf;

use crate::cli::{BundleCommand, Options};
use crate::failure::Result;
use crate::show::{self, Reply};
use crate::wiring::bundle_for;

pub async fn run(options: &Options, command: BundleCommand) -> Result<Reply> {
    let folder = options.bundle.as_deref();
    match command {
        BundleCommand::Init { dir, name } => scaffolds::init(&dir, name),
        BundleCommand::New { kind, name } => scaffolds::add(crate::files::or_here(folder), kind, &name),
        BundleCommand::Export { dir } => authoring::export(folder, &dir),
        BundleCommand::Schemas { dir } => authoring::write_schemas(&dir),
        BundleCommand::Causes => Ok(show::causes::reference(&bundle_for(options).await?)),
        BundleCommand::Pack(args) => packs::pack(folder, args).await,
        BundleCommand::Trust { file } => shelf::trust(options, &file).await,
        BundleCommand::Distrust { key } => shelf::distrust(options, &key).await,
        BundleCommand::Keys => shelf::keys(options).await,
        BundleCommand::Install { path, unsigned } => packs::install(options, &path, unsigned).await,
        BundleCommand::List => shelf::list(options).await,
        BundleCommand::Diff { bundles } => comparing::diff(options, &bundles).await,
        BundleCommand::Try { candidate, last } => comparing::try_out(options, &candidate, last).await,
        BundleCommand::Pin { name } => shelf::pin(options, &name).await,
        BundleCommand::Rollback => shelf::roll_back(options).await,
        BundleCommand::Remove { name } => shelf::remove(options, &name).await,
    }
}
