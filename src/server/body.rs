//! Reading a request's body, within limits of size, time and memory.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use stregen_scorepad::{MAX_BODY, Refusal};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Duration, Instant, timeout_at},
};

use super::{
    limits::{LARGE_BODIES, PATIENCE, SLOWEST_UPLOAD, SMALL_BODY},
    refusals, turns,
};

pub struct Bodies {
    large: Arc<Semaphore>,
}

impl Bodies {
    pub fn new() -> Self {
        Self { large: Arc::new(Semaphore::new(LARGE_BODIES)) }
    }

    /// The bytes, and for a large body a permit to hold for as long as they are in memory.
    pub async fn read(
        &self,
        body: Body,
    ) -> Result<(Vec<u8>, Option<OwnedSemaphorePermit>), Refusal> {
        if body.size_hint().lower() > MAX_BODY as u64 {
            return Err(refusals::too_large());
        }
        let mut chunks = body.into_data_stream();
        let (mut bytes, mut permit) = (Vec::new(), None);
        let mut deadline = Instant::now() + PATIENCE;
        while let Some(chunk) =
            timeout_at(deadline, chunks.next()).await.map_err(|_| refusals::too_slow())?
        {
            let chunk = chunk.map_err(|_| refusals::broken_body())?;
            let length = bytes.len() + chunk.len();
            if length > MAX_BODY {
                return Err(refusals::too_large());
            }
            if length > SMALL_BODY && permit.is_none() {
                permit = Some(turns::permit(self.large.clone()).await?);
                deadline = Instant::now() + PATIENCE;
            }
            bytes.extend_from_slice(&chunk);
            // Bytes buy time, but none that can be saved up for a long silence.
            let earned = Duration::from_secs(chunk.len() as u64) / SLOWEST_UPLOAD;
            deadline = (deadline + earned).min(Instant::now() + PATIENCE);
        }
        Ok((bytes, permit))
    }
}
