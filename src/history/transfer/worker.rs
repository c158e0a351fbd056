//! The import worker, for the length of one import or export.

use crate::platform::worker::Worker;
use gloo_timers::callback::Timeout;
use import_worker::Importer;
use jobs::{Failure, Job};
use leptos::prelude::*;
use web_sys::File;

/// A real replay takes milliseconds, so this is for a worker that is stuck. It is longer than one may take to load.
const LIMIT_MS: u32 = 30_000;

/// It stops when it is dropped, and not with the page, since a job may outlive that.
pub struct ImportWorker {
    worker: Worker<Importer>,
    _owner: Owner,
}

impl ImportWorker {
    pub fn new() -> Self {
        let owner = Owner::new();
        Self { worker: owner.with(Worker::default), _owner: owner }
    }

    pub async fn ask<J: Job<Importer>>(&self, job: &J, file: Option<&File>) -> Result<J::Answer, Failure> {
        let worker = self.worker;
        let _limit = Timeout::new(LIMIT_MS, move || worker.cancel());
        worker.ask_about(job, &file.cloned().into()).await
    }
}
