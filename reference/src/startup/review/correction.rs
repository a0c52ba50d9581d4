//! A command line in the course of being corrected.

use std::collections::BTreeSet;

use heapspec_spec::Observation;

use super::{Effect, Problem, blame, overridden, replacement::Adviser, spelling};
use crate::startup::{
    flags::{Arguments, argument::Argument, arguments::no_files, launcher, reader::Remark},
    state::Error,
};

/// How often a replacement may itself be replaced: `-xx:MaxPermSize=1gb` takes three rounds.
const ROUNDS: u8 = 4;

#[derive(Clone)]
pub(super) struct Correction<'a> {
    original: &'a Arguments,
    adviser: Adviser<'a>,
    /// The options as they are now.
    pub(super) current: Arguments,
    /// For each of them, the original that it stands for, and how many rounds lie between the two.
    ancestry: Vec<(usize, u8)>,
    /// The problem of each original, if it has one.
    remarks: Vec<Option<Remark>>,
}

impl<'a> Correction<'a> {
    pub(super) fn of(original: &'a Arguments) -> Self {
        let count = original.options.len();
        let mut this = Self {
            original,
            adviser: Adviser::new(original),
            current: original.clone(),
            ancestry: (0..count).map(|index| (index, 0)).collect(),
            remarks: vec![None; count],
        };
        while let faults @ [_, ..] = &this.faults()[..] {
            this = this.replacing(faults);
        }
        this.tidied()
    }

    /// The options that are refused or ignored on their own or, if none is, the ones to blame for
    /// a refusal of the whole.
    fn faults(&self) -> Vec<Remark> {
        let mut remarks = self.current.reading().0.remarks;
        remarks.retain(|remark| remark.effect != Effect::Deprecated);
        if remarks.is_empty() { blame::culprits(self) } else { remarks }
    }

    /// Takes out what is overridden, and replaces what is deprecated, as long as the heap stays.
    fn tidied(self) -> Self {
        let mut this = self.replacing(&overridden::by_later_words(&self.current));
        for remark in overridden::by_other_flags(&this.current).into_iter().rev() {
            let trial = this.replacing(&[remark]);
            if trial.heap() == this.heap() {
                this = trial;
            }
        }
        for remark in this.current.reading().0.remarks.into_iter().rev() {
            let (ancestor, _) = this.ancestry[remark.index];
            this.remarks[ancestor].get_or_insert(remark.clone());
            if !this.advice(&remark).is_empty() {
                let trial = this.replacing(&[remark]);
                if trial.heap() == this.heap() {
                    this = trial;
                }
            }
        }
        this
    }

    pub(super) fn heap(&self) -> Result<Observation, Error> {
        self.current.explain().0.map(|plan| plan.observation())
    }

    pub(super) fn is_original(&self, index: usize) -> bool {
        self.ancestry[index].1 == 0
    }

    /// The words for the place of an option that has a problem.
    pub(super) fn advice(&self, remark: &Remark) -> Vec<String> {
        if remark.effect == Effect::Overridden || self.ancestry[remark.index].1 == ROUNDS {
            return Vec::new();
        }
        self.adviser.replacement(&self.current, remark)
    }

    /// The line with these options replaced. They are in the order of reading.
    fn replacing(&self, faults: &[Remark]) -> Self {
        let (mut options, mut ancestry) = (Vec::new(), Vec::new());
        let (mut faults, mut remarks) = (faults.iter().peekable(), self.remarks.clone());
        for (index, option) in self.current.options.iter().enumerate() {
            let (ancestor, mut round) = self.ancestry[index];
            match faults.next_if(|fault| fault.index == index) {
                None => options.push(option.clone()),
                Some(fault) => {
                    remarks[ancestor].get_or_insert(fault.clone());
                    let (release, words) = (&self.original.release, self.advice(fault));
                    options.extend(launcher::split(release, &words, &option.place, &no_files).0);
                    round += 1;
                }
            }
            ancestry.resize(options.len(), (ancestor, round));
        }
        let (current, adviser) = (self.original.with_options(options), self.adviser.clone());
        Self { original: self.original, adviser, current, ancestry, remarks }
    }

    pub(super) fn problems(&self) -> Vec<Problem> {
        let problem = |(ancestor, (option, remark)): (usize, (&Argument, &Option<Remark>))| {
            let remark = remark.as_ref()?;
            let indices =
                (0..self.ancestry.len()).filter(|&index| self.ancestry[index].0 == ancestor);
            let words = |index| match self.is_original(index) {
                true => self.advice(&Remark { index, ..remark.clone() }),
                false => {
                    let option: &Argument = &self.current.options[index];
                    [option.spelling().to_owned()]
                        .into_iter()
                        .chain(option.operand.clone())
                        .collect()
                }
            };
            Some(Problem {
                flag: option.spelling().to_owned(),
                place: option.place.name().map(String::from),
                effect: remark.effect,
                rule: remark.rule,
                why: match spelling::is_several(&option.text) && remark.effect == Effect::Refused {
                    true => "several options in one word, which nothing splits".into(),
                    false => remark.why.clone(),
                },
                replacement: indices.flat_map(words).collect(),
            })
        };
        self.original.options.iter().zip(&self.remarks).enumerate().filter_map(problem).collect()
    }

    /// The corrected options, if any has changed. A replacement that several share stands once.
    pub(super) fn arguments(&self) -> Option<Arguments> {
        let mut seen = BTreeSet::new();
        let options = self.current.options.iter().enumerate();
        let options =
            options.filter(|(index, it)| seen.insert(it.joined()) || self.is_original(*index));
        let corrected = self.original.with_options(options.map(|(_, option)| option.clone()));
        let kept = self.ancestry.iter().filter(|(_, round)| *round == 0).count();
        (kept < self.original.options.len()).then_some(corrected)
    }
}
