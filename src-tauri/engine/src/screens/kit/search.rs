//! Work that is too slow for an input: a screen hands it out, and takes the finding back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::play::{Job, JobReport};

/// A screen's claim on a search. Dropping it cancels the search.
#[derive(Debug)]
pub(crate) struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Debug)]
pub struct Search {
    job: Job,
    cancelled: Arc<AtomicBool>,
}

#[derive(Debug)]
pub struct Finding {
    report: JobReport,
    cancelled: Arc<AtomicBool>,
}

impl Search {
    pub(crate) fn new(job: Job) -> (Self, Ticket) {
        let cancelled = Arc::new(AtomicBool::new(false));
        (Self { job, cancelled: cancelled.clone() }, Ticket(cancelled))
    }

    /// Searches until there is an answer, the screen cancels it, or `out_of_time` says so.
    pub fn run(self, out_of_time: impl Fn() -> bool + Sync) -> Finding {
        let report = self.job.run(&|| self.cancelled.load(Ordering::Relaxed) || out_of_time());
        self.finish(report)
    }

    /// The work as data, for a shell that runs it elsewhere and hands the report to `finish`.
    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn finish(self, report: JobReport) -> Finding {
        Finding { report, cancelled: self.cancelled }
    }
}

impl Finding {
    pub(crate) fn into_report(self) -> Option<JobReport> {
        (!self.cancelled.load(Ordering::Relaxed)).then_some(self.report)
    }
}
