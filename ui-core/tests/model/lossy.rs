//! Replicas that edit and restart at random, over streams that lose, damage, cut and repeat frames.

use std::collections::VecDeque;

use fastrand::Rng;
use ui_core::model::{Fixed, Model, Object, Ref, Replica, ShortText, StoreBuf};
use ui_core::{Millis, property};

use crate::replicas::replica_of;
use crate::support::{Settings, change_at_random, overrides};

/// What a link has at one end, and the bytes on their way to it.
struct Port {
    replica: Replica<Vec<u8>>,
    arriving: VecDeque<u8>,
}

struct Node<M: Object> {
    store: StoreBuf<M>,
    /// What a restart goes back to.
    saved: StoreBuf<M>,
    ports: Vec<Port>,
}

impl<M: Object> Node<M> {
    fn new(ports: usize) -> Self {
        let store = StoreBuf::new();
        let ports = (0..ports).map(|_| Port {
            replica: replica_of::<M>(&store),
            arriving: VecDeque::new(),
        });
        Self {
            ports: ports.collect(),
            saved: store.clone(),
            store,
        }
    }

    fn act(&mut self, random: &mut Rng) {
        match random.u8(..40) {
            0..6 => change_at_random(&mut self.store, random),
            6..11 => _ = self.store.commit(),
            11 => _ = self.store.undo(),
            12 => _ = self.store.redo(),
            13 => self.saved = self.store.clone(),
            14 => {
                self.store = self.saved.clone();
                for port in &mut self.ports {
                    port.replica = replica_of::<M>(&self.store);
                }
            }
            _ => {}
        }
    }

    /// Reads some of what has come to a port, and returns what it sends.
    fn run(&mut self, port: usize, random: &mut Rng) -> Vec<u8> {
        let Port { replica, arriving } = &mut self.ports[port];
        let count = random.usize(..400).min(arriving.len());
        let bytes = arriving.drain(..count).collect::<Vec<_>>();
        replica.receive(&mut self.store, &bytes);
        let frame = replica.outgoing(&self.store, Millis::new(100)).to_vec();
        replica.sent(frame.len());
        frame
    }

    fn is_silent(&self) -> bool {
        let is_silent = |it: &Port| it.replica.deadline(&self.store).is_none();
        (self.ports.iter()).all(|it| is_silent(it) && it.arriving.is_empty())
    }
}

fn spoil(mut frame: Vec<u8>, random: &mut Rng) -> Vec<u8> {
    if !frame.is_empty() {
        let at = random.usize(..frame.len());
        match random.u8(..12) {
            0 | 1 => frame.clear(),
            2 => frame[at] ^= random.u8(1..),
            3 => frame.truncate(at),
            4 => frame.insert(at, random.u8(..)),
            5 => frame.extend_from_within(..),
            _ => {}
        }
    }
    frame
}

fn exchange<A: Object, B: Object>(
    (one, first): (&mut Node<A>, usize),
    (other, second): (&mut Node<B>, usize),
    random: &mut Rng,
) {
    let there = spoil(one.run(first, random), random);
    let back = spoil(other.run(second, random), random);
    other.ports[second].arriving.extend(there);
    one.ports[first].arriving.extend(back);
}

/// Calls `step` with edits, and then without until it returns that all are silent. The stream never
/// gets any better.
fn until_silent(seed: u64, mut step: impl FnMut(bool, &mut Rng) -> bool) {
    let mut random = Rng::with_seed(seed);
    for _ in 0..random.usize(1..80) {
        step(true, &mut random);
    }
    let falls_silent = (0..2000).any(|_| step(false, &mut random));
    assert!(falls_silent, "seed {seed}");
}

fn assert_same(one: &mut StoreBuf<Settings>, other: &mut StoreBuf<Settings>, seed: u64) {
    assert_eq!(one.get(), other.get(), "seed {seed}");
    one.cancel();
    other.cancel();
    assert_eq!(overrides(one), overrides(other), "seed {seed}");
}

fn pair_after<A: Object, B: Object>(seed: u64) -> (StoreBuf<A>, StoreBuf<B>) {
    let (mut one, mut other) = (Node::<A>::new(1), Node::<B>::new(1));
    until_silent(seed, |is_editing, random| {
        if is_editing {
            one.act(random);
            other.act(random);
        }
        exchange((&mut one, 0), (&mut other, 0), random);
        one.is_silent() && other.is_silent()
    });
    (one.store, other.store)
}

#[test]
fn two_replicas_converge() {
    let mut edited = 0;
    for seed in 0..200 {
        let (mut one, mut other) = pair_after::<Settings, Settings>(seed);
        assert_same(&mut one, &mut other, seed);
        edited += usize::from(one.get() != &Settings::factory());
    }
    assert!(edited > 100, "{edited}");
}

#[test]
fn a_chain_and_a_ring_of_three_converge() {
    for seed in 0..200 {
        let is_ring = seed % 4 == 0;
        let ends = 1 + usize::from(is_ring);
        let [mut left, mut middle, mut right] = [ends, 2, ends].map(Node::<Settings>::new);
        until_silent(seed, |is_editing, random| {
            exchange((&mut left, 0), (&mut middle, 0), random);
            exchange((&mut middle, 1), (&mut right, 0), random);
            if is_ring {
                exchange((&mut right, 1), (&mut left, 1), random);
            }
            if is_editing {
                for node in [&mut left, &mut middle, &mut right] {
                    node.act(random);
                }
            }
            left.is_silent() && middle.is_silent() && right.is_silent()
        });
        assert_same(&mut left.store, &mut middle.store, seed);
        assert_same(&mut middle.store, &mut right.store, seed);
    }
}

#[derive(Clone, Copy, Model)]
enum Mode {
    CoolDown,
    Dry,
    #[model(default)]
    Heat,
}

#[derive(Clone, Model)]
struct Profile {
    #[model(range = 10..=20, default = 20)]
    target: Fixed<2>,
    name: ShortText<4>,
}

/// Another version of `Settings`, and much smaller.
#[derive(Clone, Model)]
struct Other {
    volume: u8,
    day: Profile,
    mode: Mode,
    active: bool,
    #[model(range = 1..=10, default = 7)]
    brightness: u8,
}

#[test]
fn two_versions_agree_on_what_they_share() {
    let mut edited = 0;
    for seed in 0..200 {
        let (mut one, other) = pair_after::<Settings, Other>(seed);
        one.cancel();
        // Only one of them has prototypes.
        let is_inherited = one.get().day.like != Ref::NONE
            && one.is_overridden(property!(Settings, "day.target")) == Ok(false);
        let (one, other) = (one.get(), other.get());
        assert_eq!(one.brightness, other.brightness, "seed {seed}");
        let target = (10 * one.day.target.scaled()).clamp(1000, 2000);
        assert!(
            is_inherited || target.abs_diff(other.day.target.scaled()) <= 5,
            "seed {seed}"
        );
        edited += usize::from(one.brightness != 7);
    }
    assert!(edited > 50, "{edited}");
}
