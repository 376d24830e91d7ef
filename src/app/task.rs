//! Work that may take too long for the event loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{App, Outcome};
pub use crate::rules::stop::Stop;
use crate::rules::stop::within;

/// Work that the user waits for goes to another thread if it takes longer than this.
pub const USUAL_PATIENCE: Duration = Duration::from_millis(40);

/// The part of a task that runs on another thread. It calls its argument whenever it has news.
pub type Job = Box<dyn FnOnce(&dyn Fn()) + Send>;

/// The app's handle on a `Job`, through which its news arrives. Dropping it cancels the job.
pub struct Task<News> {
    news: Receiver<News>,
    cancelled: Arc<AtomicBool>,
}

impl<News: Send + 'static> Task<News> {
    pub fn new(work: impl FnOnce(&dyn Fn(News), Stop) + Send + 'static) -> (Self, Job) {
        let (sender, news) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let task = Self { news, cancelled: cancelled.clone() };
        let job = move |wake: &dyn Fn()| {
            let report = |news| {
                if sender.send(news).is_ok() {
                    wake();
                }
            };
            work(&report, &|| cancelled.load(Ordering::Relaxed));
        };
        (task, Box::new(job))
    }

    pub fn latest(&self) -> Option<News> {
        self.all().last()
    }

    /// All news that has arrived and has not been read yet.
    pub fn all(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

impl<News> Drop for Task<News> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A task that gives one result, together with the question that it answers.
pub struct Inquiry<Question, Finding> {
    question: Question,
    task: Task<Finding>,
    finding: Option<Finding>,
}

impl<Question: PartialEq, Finding: Send + 'static> Inquiry<Question, Finding> {
    /// Collects the finding if it has arrived. If the question differs from the last one, returns a job that
    /// runs `search` instead.
    pub fn pursue(
        last: &mut Option<Self>,
        question: Question,
        search: impl FnOnce(Stop) -> Finding + Send + 'static,
    ) -> Option<Job> {
        if let Some(inquiry) = last.as_mut().filter(|it| it.question == question) {
            inquiry.finding = inquiry.task.latest().or(inquiry.finding.take());
            return None;
        }
        let (task, job) = Task::new(|report, stop| report(search(stop)));
        *last = Some(Self { question, task, finding: None });
        Some(job)
    }

    pub fn finding(&self, question: &Question) -> Option<&Finding> {
        self.finding.as_ref().filter(|_| self.question == *question)
    }
}

/// A task that the user has asked for, and can cancel.
pub struct Waiting {
    pub message: String,
    /// Hands the result to the app and returns true, or returns false if there is no result yet.
    finish: Box<dyn Fn(&mut App) -> bool>,
}

pub fn wait_for<T: Send + 'static>(
    app: &mut App,
    message: String,
    work: impl FnOnce(Stop) -> T + Send + 'static,
    take: impl Fn(&mut App, T) + 'static,
) {
    let (task, job) = Task::new(|report, stop| report(work(stop)));
    let finish = move |app: &mut App| task.latest().map(|result| take(app, result)).is_some();
    app.waiting = Some(Waiting { message, finish: Box::new(finish) });
    app.jobs.push(job);
}

/// Like `wait_for`, but first tries `work` on this thread for as long as `patience`. `work` gives `None` if
/// it was stopped.
pub fn try_at_once<T: Send + 'static>(
    app: &mut App,
    patience: Duration,
    message: String,
    work: impl Fn(Stop) -> Option<T> + Send + 'static,
    take: impl Fn(&mut App, T) -> Outcome + 'static,
) -> Outcome {
    app.waiting = None;
    if let Some(result) = work(&within(patience, &|| false)) {
        return take(app, result);
    }
    wait_for(app, message, work, move |app, result| {
        if let Some(Err(reason)) = result.map(|result| take(app, result)) {
            app.warn(reason);
        }
    });
    Ok(())
}

pub(super) fn collect(app: &mut App) {
    if let Some(waiting) = app.waiting.take()
        && !(waiting.finish)(app)
    {
        app.waiting = Some(waiting);
    }
}
