//! A value that may have to be downloaded first.

use std::sync::Arc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;

/// It can be asked for any number of times, so a download that failed can be tried again.
pub struct Deferred<T>(Arc<dyn Fn() -> LocalBoxFuture<'static, Option<T>> + Send + Sync>);

impl<T> Clone for Deferred<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: 'static> Deferred<T> {
    pub fn new<F: Future<Output = Option<T>> + 'static>(load: impl Fn() -> F + Send + Sync + 'static) -> Self {
        Self(Arc::new(move || load().boxed_local()))
    }

    /// `None` if it did not arrive.
    pub fn load(&self) -> LocalBoxFuture<'static, Option<T>> {
        (self.0)()
    }

    /// Begins the download before the value is needed.
    pub fn prefetch(&self) {
        leptos::task::spawn_local(self.load().map(drop));
    }
}
