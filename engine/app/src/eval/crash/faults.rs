//! What can go wrong in a run, and where.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fastrand::Rng;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// WPDoctor is killed just before the commit with this number, and so just after the one before it.
    KillAtCommit(usize),
    AtCall(usize, Moment, Harm),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Moment {
    Before,
    During,
    After,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Harm {
    Kill,
    Disconnect,
    /// The host goes down, and the command with it.
    Reboot,
}

/// How far a run has got.
#[derive(Clone, Default)]
pub struct Course {
    pub commits: usize,
    /// For each call, whether it changes something.
    pub calls: Vec<bool>,
}

impl Course {
    /// Every fault that can strike on the way. A kill on either side of a read is the same as one during it.
    pub fn faults(&self) -> Vec<Fault> {
        let at_calls = self.calls.iter().enumerate().flat_map(|(number, changes)| {
            let harms = if *changes { &HARMS[..] } else { &HARMS[..4] };
            harms.iter().map(move |(moment, harm)| Fault::AtCall(number, *moment, *harm))
        });
        (0..self.commits).map(Fault::KillAtCommit).chain(at_calls).collect()
    }
}

const HARMS: [(Moment, Harm); 7] = [
    (Moment::Before, Harm::Disconnect),
    (Moment::During, Harm::Disconnect),
    (Moment::After, Harm::Disconnect),
    (Moment::During, Harm::Kill),
    (Moment::Before, Harm::Kill),
    (Moment::After, Harm::Kill),
    (Moment::During, Harm::Reboot),
];

/// Follows a run, and says when a fault strikes.
#[derive(Default)]
pub struct Saboteur(Mutex<State>);

#[derive(Default)]
pub struct State {
    pub course: Course,
    pub struck: Vec<Fault>,
    /// From a kill until the restart, nothing commits and nothing is sent.
    pub is_dead: bool,
    next: Option<Fault>,
    /// Chooses a second fault, to strike the recovery from the first.
    dice: Option<Rng>,
}

impl Saboteur {
    pub fn new(fault: Fault, dice: Option<Rng>) -> Self {
        Self(Mutex::new(State { next: Some(fault), dice, ..State::default() }))
    }

    pub fn may_commit(&self) -> bool {
        let mut state = self.state();
        if !state.is_dead {
            state.course.commits += 1;
            if state.next == Some(Fault::KillAtCommit(state.course.commits - 1)) {
                state.strike(true);
            }
        }
        !state.is_dead
    }

    pub fn at_call(&self, changes: bool) -> Option<(Moment, Harm)> {
        let mut state = self.state();
        if state.is_dead {
            return Some((Moment::Before, Harm::Kill));
        }
        state.course.calls.push(changes);
        let Some(Fault::AtCall(number, moment, harm)) = state.next else { return None };
        (number + 1 == state.course.calls.len()).then(|| {
            state.strike(harm == Harm::Kill);
            (moment, harm)
        })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn strike(&mut self, kills: bool) {
        self.is_dead = kills;
        self.struck.extend(self.next);
        self.next = self.dice.take().map(|mut dice| match HARMS.get(dice.usize(..HARMS.len() * 2)) {
            Some((moment, harm)) => Fault::AtCall(self.course.calls.len() + dice.usize(..3), *moment, *harm),
            None => Fault::KillAtCommit(self.course.commits + dice.usize(..10)),
        });
    }
}
