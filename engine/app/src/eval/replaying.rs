//! Replays a case from its recording, and scores it.

use std::path::Path;
use std::sync::Arc;

use futures::StreamExt;
use wpdoctor_core::Question;
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::Replay;

use super::case::{Case, RecordingFile};
use super::judgements::{Judged, Judgements};
use super::score::{Measure, Score};
use super::stage::Stage;
use crate::failure::Result;

pub async fn replay(bundle: Arc<Bundle>, case: &Case, file: &RecordingFile) -> Result<Score> {
    let player = Arc::new(Replay::new(&file.recording));
    let stage = Stage::replaying(bundle, &file.recording, player.clone()).await?;
    let (plan, mut score) = stage.score(case).await?;
    let (judged, unanswered) = (Judged::of(&stage, plan).await?, player.unanswered());
    for drift in judged.drift_from(&file.judgements) {
        score.is_proven_wrong |= drift.is_proven;
        score.fail(Measure::Drift, drift.message);
    }
    score.is_proven_wrong |= unanswered.is_empty() && !score.failures.is_empty();
    for Question { tool, target, args, .. } in unanswered {
        let args = serde_json::json!(args);
        score.fail(Measure::Evidence, format!("the recording has no answer to {tool} on {target}, with {args}"));
        score.is_incomplete = true;
    }
    Ok(Score { judgements: judged.all, ..score })
}

/// Saves the recording with the judgements of a new replay, unless that misses what the case expects.
pub async fn accept(bundle: Arc<Bundle>, case: &Case, mut file: RecordingFile, folder: &Path) -> Result<Score> {
    file.judgements = Judgements::new();
    let score = replay(bundle, case, &file).await?;
    if score.failures.is_empty() {
        file.judgements.clone_from(&score.judgements);
        case.save_recording(folder, &file)?;
    }
    Ok(score)
}

/// On all of the machine's cores. The results keep their order.
pub async fn in_parallel<T: Send + 'static>(jobs: impl Iterator<Item: Future<Output = T> + Send + 'static>) -> Vec<T> {
    // A job spends half of its time waiting for its database's thread.
    let width = 2 * std::thread::available_parallelism().map_or(1, usize::from);
    let numbered = jobs.enumerate().map(|(position, job)| tokio::spawn(async move { (position, job.await) }));
    let ended = futures::stream::iter(numbered).buffer_unordered(width);
    let mut ended: Vec<_> =
        ended.map(|ended| ended.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))).collect().await;
    ended.sort_by_key(|(position, _)| *position);
    ended.into_iter().map(|(_, result)| result).collect()
}
