//! Reading a request's body, within limits of size, time and memory.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    BoxError,
    body::{Body, HttpBody},
};
use futures_util::StreamExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use stregen_scorepad::{MAX_BODY, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tower_http::timeout::{DeadlineBody, TimeoutBody, TimeoutError};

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
        let length = body.size_hint().exact().unwrap_or(MAX_BODY as u64);
        let time_allowed = PATIENCE + Duration::from_secs(length) / SLOWEST_UPLOAD;
        let body = TimeoutBody::new(PATIENCE, Limited::new(body, MAX_BODY));
        let mut chunks = pin!(DeadlineBody::new(time_allowed, body).into_data_stream());
        let (mut bytes, mut permit) = (Vec::new(), None);
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(refusal)?;
            if bytes.len() + chunk.len() > SMALL_BODY && permit.is_none() {
                permit = Some(turns::permit(self.large.clone()).await?);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok((bytes, permit))
    }
}

fn refusal(error: BoxError) -> Refusal {
    if error.is::<LengthLimitError>() {
        refusals::too_large()
    } else if error.is::<TimeoutError>() {
        refusals::too_slow()
    } else {
        refusals::broken_body()
    }
}
