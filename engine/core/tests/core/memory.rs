use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;
use wpdoctor_core::Authority::{self, History, Inference, Instruction, Policy};
use wpdoctor_core::{Curation, IncidentId, Lesson, Memory, MemoryId, MemoryStatus, Source};

const DAY: Duration = Duration::from_secs(86_400);
const RULES: Curation = Curation {
    half_life: DAY.saturating_mul(90),
    stale_below: 0.25,
    promote_after: 3,
    stale_for: DAY.saturating_mul(30),
    grace: DAY.saturating_mul(30),
};

fn day(number: u32) -> Timestamp {
    Timestamp::from_second(1_800_000_000).unwrap() + DAY * number
}

fn learn(known: Vec<Memory>, value: &str, authority: Authority, incident: i64) -> Vec<Memory> {
    let (by, workplan, evidence, subject, key, cause, warns_of, rule) = Default::default();
    let sources = vec![Source {
        by,
        observed_at: day(0),
        confidence: 0.8,
        incident: Some(IncidentId(incident)),
        workplan,
        evidence,
    }];
    let (fact, unused) = (format!("{authority}"), MemoryId(known.len() as i64 + 1));
    Lesson { subject, key, value: value.into(), fact, authority, cause, warns_of, rule, sources }.join(
        known,
        unused,
        day(0),
    )
}

#[test]
fn repeats_merge_and_three_incidents_make_history_but_three_rechecks_do_not() {
    let after = |incidents: [i64; 3]| {
        let mut known =
            incidents.into_iter().fold(Vec::new(), |known, incident| learn(known, "a", Inference, incident));
        assert_eq!(known.len(), 1);
        let memory = known.remove(0).curated(day(0), &RULES, false).unwrap();
        (memory.lesson.authority, memory.confidence)
    };
    assert_eq!([after([1, 2, 3]), after([1, 1, 1])], [(History, 0.99), (Inference, 0.8)]);
}

#[test]
fn what_was_learned_fades_and_is_deleted_only_after_its_grace() {
    let (mut memory, mut changes) = (learn(Vec::new(), "a", Inference, 1).pop(), Vec::new());
    for number in 0..400 {
        let before = memory.as_ref().map(|memory| memory.status);
        memory = memory.and_then(|memory| memory.curated(day(number), &RULES, false));
        let status = memory.as_ref().map(|memory| memory.status);
        changes.extend((status != before).then_some((number, status)));
    }
    assert_eq!(changes, [(154, Some(MemoryStatus::Stale)), (184, Some(MemoryStatus::DeleteCandidate)), (214, None)]);
}

#[test]
fn discovery_outranks_what_was_learned_and_a_person_outranks_discovery_and_time() {
    let stays = |authority, days, is_gone| {
        learn(Vec::new(), "a", authority, 1).remove(0).curated(day(days), &RULES, is_gone).unwrap().is_active()
    };
    let all = [Inference, History, Instruction, Policy];
    assert_eq!(all.map(|authority| stays(authority, 0, true)), [false, false, true, true]);
    assert_eq!(all.map(|authority| stays(authority, 9000, false)), [false, false, true, true]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn of_memories_that_contradict_each_other_the_latest_of_the_highest_authority_stands(
        lessons in prop::collection::vec(("[abc]", prop::sample::select(vec![Inference, History, Instruction, Policy])), 1..30),
    ) {
        let known = lessons.iter().zip(1..).fold(Vec::new(), |known, ((value, authority), incident)| learn(known, value, *authority, incident));
        let highest = lessons.iter().map(|(_, authority)| *authority).max().unwrap();
        let latest = lessons.iter().rev().find(|(value, _)| lessons.contains(&(value.clone(), highest))).unwrap();
        let active = Vec::from_iter(known.iter().filter(|memory| memory.is_active()));
        prop_assert_eq!(active.len(), 1);
        prop_assert_eq!((active[0].lesson.authority, &active[0].lesson.fact), (highest, &highest.to_string()));
        prop_assert_eq!(&active[0].lesson.value, &latest.0);
        prop_assert!(known.iter().all(|memory| memory.lesson.sources.len() <= 10 && memory.is_active() == memory.contradicted_by.is_none()));
    }
}
