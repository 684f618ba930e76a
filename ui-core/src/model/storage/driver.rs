//! Carrying out the requests of a job. Nothing else differs between blocking and async flash.

use core::task::Poll;

use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash::NorFlash as AsyncNorFlash;

use super::bus::Request;
use super::geometry::{Region, Sizes};
use super::job::{Goal, Job, Outcome};
use super::{Storage, StorageError};
use crate::model::Store;

impl<F: NorFlash> Storage<F> {
    pub(super) fn run(
        &mut self,
        goal: Goal,
        store: &Store,
        buffer: &mut [u8],
    ) -> Result<Outcome, StorageError<F::Error>> {
        let sizes = const { &Sizes::new(F::READ_SIZE, F::WRITE_SIZE, F::ERASE_SIZE) };
        let region = Region::new(&self.state.range, self.flash.capacity());
        region.check(sizes, store, buffer)?;
        let mut job = Job::new(goal, region, &mut self.state.journal, store, buffer);
        let mut last_error = None;
        loop {
            if let Poll::Ready(outcome) = job.poll(sizes) {
                let found = outcome.map_err(|fault| fault.to_error(last_error))?;
                return Ok(job.outcome(found));
            }
            let answer = match job.bus.request() {
                Request::Read(address, bytes) => self.flash.read(address, bytes),
                Request::Write(address, bytes) => self.flash.write(address, bytes),
                Request::Erase(start, end) => self.flash.erase(start, end),
            };
            (job.bus.has_failed, last_error) = (answer.is_err(), answer.err().or(last_error));
        }
    }
}

impl<F: AsyncNorFlash> Storage<F> {
    pub(super) async fn run_async(
        &mut self,
        goal: Goal,
        store: &Store,
        buffer: &mut [u8],
    ) -> Result<Outcome, StorageError<F::Error>> {
        let sizes = const { &Sizes::new(F::READ_SIZE, F::WRITE_SIZE, F::ERASE_SIZE) };
        let region = Region::new(&self.state.range, self.flash.capacity());
        region.check(sizes, store, buffer)?;
        let mut job = Job::new(goal, region, &mut self.state.journal, store, buffer);
        let mut last_error = None;
        loop {
            if let Poll::Ready(outcome) = job.poll(sizes) {
                let found = outcome.map_err(|fault| fault.to_error(last_error))?;
                return Ok(job.outcome(found));
            }
            let answer = match job.bus.request() {
                Request::Read(address, bytes) => self.flash.read(address, bytes).await,
                Request::Write(address, bytes) => self.flash.write(address, bytes).await,
                Request::Erase(start, end) => self.flash.erase(start, end).await,
            };
            (job.bus.has_failed, last_error) = (answer.is_err(), answer.err().or(last_error));
        }
    }
}
