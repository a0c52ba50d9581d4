//! A thread that is attached to the JVM, and does there what would block the case's own.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use heapspec_spec::{Error, Result};

use super::Mutator;

pub(super) struct Worker<Order> {
    orders: Sender<Order>,
    thread: JoinHandle<Result<()>>,
}

impl<Order: Send + 'static> Worker<Order> {
    /// Returns once the thread is attached, since that allocates.
    pub(super) fn start(
        beside: &Mutator,
        work: fn(&Mutator, Receiver<Order>) -> Result<()>,
    ) -> Result<Self> {
        let (attach, (orders, inbox), (report, attached)) =
            (beside.sibling(), mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            let mutator = attach();
            _ = report.send(mutator.as_ref().map(|_| ()).map_err(Error::clone));
            work(&mutator?, inbox)
        });
        attached.recv().map_err(|_| lost())?.map(|()| Self { orders, thread })
    }

    /// An order to a thread that has ended is dropped.
    pub(super) fn order(&self, order: Order) {
        _ = self.orders.send(order);
    }

    /// Waits until all orders are done, and the thread is detached.
    pub(super) fn finish(self) -> Result<()> {
        drop(self.orders);
        self.thread.join().map_err(|_| lost())?
    }
}

fn lost() -> Error {
    Error::Failed("a thread of the adapter panicked".into())
}
