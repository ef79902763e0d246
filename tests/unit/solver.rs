//! Knuth's rule, and the search above its limit.

use pairs_and_pegs::mastermind::code::{Clue, Code, Score, Size, fits, labels, score};
use pairs_and_pegs::mastermind::solver::simd::{Block, Row, SimdOps, blank};
use pairs_and_pegs::mastermind::solver::{
    EXACT_LIMIT, FEW, Sweep, Thinking, any_fitting, best_guess, plain, play_all,
};
use proptest::prelude::*;

use super::options::assert_sentence;
use super::seeded;
use crate::cli::solve::progress::with_progress;
use crate::cli::solve::typed::{parse_clue, parse_code};
use crate::platform;

/// Every game that `solve --all` plays.
fn games(size: Size, threads: usize) -> Vec<Vec<Clue>> {
    let (sweep, mut games) = (Sweep::new(size, platform::simd()), Vec::new());
    play_all(
        size,
        threads,
        &|clues, candidates| sweep.best_guess(clues, candidates),
        &mut |game| games.push(game.to_vec()),
    );
    games
}

#[test]
fn the_known_totals_come_out() {
    for (pegs, colors, first, total, worst) in [
        (3, 3, Some("112"), 74, 4),
        (4, 4, Some("1123"), 919, 4),
        (4, 6, Some("1122"), 5801, 5),
        (4, 8, Some("1234"), 21230, 6),
        (5, 8, None, 183_966, 7),
    ] {
        let games = games(Size { pegs, colors }, 2);
        assert_eq!(games.iter().map(Vec::len).sum::<usize>(), total);
        assert_eq!(games.iter().map(Vec::len).max(), Some(worst));
        assert!(first.is_none_or(|first| labels(&games[0][0].guess) == first));
    }
}

#[test]
fn the_classic_game_has_the_known_histogram() {
    let games = games(Size { pegs: 4, colors: 6 }, 1);
    let taking = |guesses| games.iter().filter(|game| game.len() == guesses).count();
    assert_eq!([1, 2, 3, 4, 5].map(taking), [1, 6, 62, 533, 694]);
}

#[test]
fn any_number_of_threads_plays_the_same_games_in_the_same_order() {
    let size = Size { pegs: 5, colors: 5 };
    assert!([2, 7].iter().all(|&threads| games(size, threads) == games(size, 1)));
}

pub fn sizes(most_codes: u64) -> Vec<Size> {
    let all = (2..=10).flat_map(|pegs| (2..=12).map(move |colors| Size { pegs, colors }));
    all.filter(|size| size.codes() <= most_codes).collect()
}

#[test]
fn fast_and_plain_agree_guess_for_guess_on_every_small_size() {
    for size in sizes(1300) {
        let all_codes = size.candidates(&[]);
        let sweeps = [SimdOps::PLAIN, platform::simd()].map(|simd| Sweep::new(size, simd));
        let both = |clues: &[Clue], candidates: &[Code]| {
            let guess = best_guess(size, clues, candidates);
            assert_eq!(
                guess,
                plain::best_guess(&all_codes, candidates),
                "{size:?} after {clues:?}"
            );
            for sweep in &sweeps {
                assert_eq!(sweep.best_guess(clues, candidates), guess, "{size:?} after {clues:?}");
            }
            guess
        };
        play_all(size, 1, &both, &mut |_| {});
    }
}

#[test]
fn the_rule_is_exact_at_its_limit() {
    let size = Size { pegs: 8, colors: 4 };
    assert_eq!(size.codes(), EXACT_LIMIT);
    let advice = Thinking::new(size, &[]).finish().unwrap();
    let worst = plain::largest_group(&advice.guess, &size.candidates(&[]));
    assert_eq!(advice.reason.map(|reason| (reason.fit, reason.worst)), Some((65_536, worst)));
}

/// Counts steps, not time. A search that never starts again is trapped here.
#[test]
fn an_unlucky_start_does_not_trap_the_search() {
    let size = Size { pegs: 10, colors: 12 };
    let [secret, guesses @ ..] =
        ["8B9145B631", "18CA447771", "18CA443771", "18AA443771", "88AA443771"]
            .map(|text| parse_code(text, size).unwrap());
    let clues = guesses.map(|guess| Clue { score: score(&secret, &guess), guess });
    let mut thinking = Thinking::new(size, &clues);
    assert!((0..2500 + 2 * FEW).any(|_| thinking.step().is_ready()));
}

#[test]
fn above_the_limit_few_codes_are_counted_and_the_guess_is_the_same() {
    let (mut counted, mut uncounted) = (0, 0);
    for (pegs, colors) in [(6, 7), (5, 10), (9, 4)] {
        let size = Size { pegs, colors };
        for secret in (0..4).map(|seed| size.random_code(seed)) {
            let (mut clues, mut candidates) = (Vec::new(), size.candidates(&[]));
            while clues.last().is_none_or(|clue: &Clue| clue.guess != secret) {
                let advice = Thinking::new(size, &clues).finish().unwrap();
                assert_eq!(Some(&advice.guess), any_fitting(size, &clues).as_ref());
                let worst = plain::largest_group(&advice.guess, &candidates);
                let truth = (candidates.len() <= FEW).then_some((candidates.len(), worst, false));
                assert_eq!(advice.reason.map(|why| (why.fit, why.worst, why.is_probe)), truth);
                *(if truth.is_some() { &mut counted } else { &mut uncounted }) += 1;
                clues.push(Clue { score: score(&secret, &advice.guess), guess: advice.guess });
                candidates.retain(|code| fits(code, &clues));
            }
        }
    }
    assert!(counted > 20 && uncounted > 20, "{counted} and {uncounted}");
}

#[test]
fn codes_and_clues_are_read_as_people_type_them() {
    let size = Size { pegs: 4, colors: 12 };
    for (expected, spellings) in [
        (
            "3632",
            &["3,6,3,2", "3, 6, 3, 2", "3 6 3 2", "36 32", "3;6;3;2", "[3, 6, 3, 2]", "3632,"][..],
        ),
        ("ABC1", &["10 11 12 1", "10,11,12,1", "a,b,c,1", "A 11 c 1", "abc1"]),
        ("1112", &["11 12", "1112", "1,1,1,2"]),
    ] {
        for text in spellings {
            assert_eq!(parse_code(text, size).map(|code| labels(&code)), Ok(expected.into()));
            for score in ["=1,0", " = 1 0", ": 1, 0", " 1 0", " 1,0", ",1,0", "\t1\t0\r", " (1, 0)"]
            {
                let clue = parse_clue(&format!("{text}{score}"), size);
                // With commas in the score alone, `11 12` could be two pegs. It is refused.
                if *text != "11 12" || !score.starts_with(',') {
                    assert_eq!(clue, parse_clue(&format!("{expected}=1,0"), size), "{text}{score}");
                }
            }
        }
    }
}

#[test]
fn what_cannot_be_read_says_what_to_change() {
    let size = |colors| Size { pegs: 4, colors };
    for (text, colors, expected) in [
        ("10 11 12 1", 6, "colour \"10\": colours run from 1 to 6 (see --colors)"),
        ("10 11 13 1", 12, "colour \"13\": colours run from 1 to C"),
        ("10 11 12", 12, "length 3"),
        ("11,12", 12, "length 2"),
        ("3,6,3", 6, "length 3"),
        ("", 6, "length 0"),
    ] {
        let error = parse_code(text, size(colors)).unwrap_err();
        assert!(error.contains(expected), "{text}: {error}");
    }
    for text in ["1122", "1122 1", "1 1 2 2", "1122=1", "1122=1,0 1344=0,1", "1122 one 0"] {
        let error = parse_clue(text, size(6)).unwrap_err();
        assert!(error.contains("GUESS=EXACT,MISPLACED"), "{text}: {error}");
    }
}

#[test]
fn progress_is_shown_while_work_lasts_and_then_wiped() {
    let ((asked, has_asked), mut screen) = (std::sync::mpsc::channel(), Vec::new());
    let state = move || asked.send(()).map_or(String::new(), |()| "busy".into());
    with_progress(Some(&mut screen), state, || has_asked.recv().unwrap());
    let screen = String::from_utf8(screen).unwrap();
    let [_, line, .., wipe, ""] = screen.split('\r').collect::<Vec<_>>()[..] else {
        panic!("{screen:?}")
    };
    assert!(line.starts_with("busy, ") && line.ends_with(" s"), "{screen:?}");
    assert!(wipe.trim().is_empty() && wipe.len() >= line.len(), "{screen:?}");
}

/// Guesses that use only the first few colours are the poor ones.
pub fn clues(size: Size, secret: u64, guesses: &[(u64, usize)]) -> Vec<Clue> {
    let clue = |&(seed, colors): &(u64, usize)| {
        let guess = Size { colors: size.colors.min(colors), ..size }.random_code(seed);
        Clue { score: score(&size.random_code(secret), &guess), guess }
    };
    guesses.iter().map(clue).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn after_any_guesses_the_advice_is_plains_and_its_reason_is_true(
        size in prop::sample::select(sizes(1300)),
        secret: u64,
        guesses in prop::collection::vec((any::<u64>(), 1..=12usize), 1..5),
    ) {
        let clues = clues(size, secret, &guesses);
        let candidates = size.candidates(&clues);
        let advice = Thinking::new(size, &clues).finish().unwrap();
        prop_assert_eq!(&advice.guess, &plain::best_guess(&size.candidates(&[]), &candidates));
        let reason = advice.reason.unwrap();
        prop_assert_eq!(reason.fit, candidates.len());
        prop_assert_eq!(reason.worst, plain::largest_group(&advice.guess, &candidates));
        prop_assert_eq!(reason.is_probe, !candidates.contains(&advice.guess));
    }

    #[test]
    fn at_any_size_a_fitting_code_is_found(
        size in prop_oneof![prop::sample::select(sizes(u64::MAX)), Just(Size { pegs: 10, colors: 12 })],
        secret: u64,
        guesses in prop::collection::vec((any::<u64>(), 1..=24usize), 0..40),
    ) {
        let clues = clues(size, secret, &guesses);
        let guess = any_fitting(size, &clues).unwrap();
        prop_assert!(fits(&guess, &clues));
        prop_assert_eq!(parse_code(&labels(&guess), size), Ok(guess));
    }

    #[test]
    fn with_wrong_scores_the_search_finds_a_code_exactly_if_there_is_one(
        size in prop::sample::select(sizes(5000)),
        secrets in prop::collection::vec(any::<u64>(), 1..5),
    ) {
        let clues: Vec<Clue> = secrets.iter().flat_map(|&secret| clues(size, secret, &[(!secret, 12)])).collect();
        let exists = !size.candidates(&clues).is_empty();
        prop_assert_eq!(any_fitting(size, &clues).is_some(), exists);
        prop_assert_eq!(Thinking::new(size, &clues).finish().is_some(), exists);
    }

    #[test]
    fn vector_instructions_give_the_plain_results(
        bytes in prop::collection::vec(any::<[[u8; 32]; 2]>(), 1..=255),
        values in 1..=64u8,
        limit in 1..=40u8,
    ) {
        let block = |bytes: [u8; 32]| Block(bytes.map(|byte| byte % values));
        let blocks: Vec<Block> = bytes.iter().flat_map(|row| row.map(block)).collect();
        let rows: Vec<Row> = blocks.chunks(2).collect();
        let terms = std::array::from_fn(|term| blocks[term % blocks.len()]);
        let [plain, fastest] = [SimdOps::PLAIN, platform::simd()].map(|simd| {
            let mut out = blank(6);
            (simd.add_up)(&terms, &bytes[0][0], &mut out[..2]);
            (simd.variety)(&rows, values, &mut out[2..4]);
            (simd.overflow)(&rows, values, limit, &mut out[4..]);
            (out, (simd.commonest)(&blocks[..rows.len()], limit), (simd.highest)(&blocks))
        });
        prop_assert_eq!(plain, fastest);
    }

    #[test]
    fn any_text_is_a_clue_or_gets_a_sentence(text in "(?s).{0,30}|[0-7a ]{3,5}=[0-9]{1,21},[0-4]|[1-6]{4}=[0-4],[0-4]|[0-4 ,é]{0,12}") {
        match parse_clue(&text, Size { pegs: 4, colors: 6 }) {
            Ok(Clue { guess, score: Score { exact, misplaced } }) => prop_assert!(guess.len() == 4 && exact + misplaced <= 4),
            Err(ending) => assert_sentence(&format!("{ending}.")),
        }
    }
}
