//! What `solve` prints for each question.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pairs_and_pegs::mastermind::code::{Clue, Code, Size, labels, score};
use pairs_and_pegs::mastermind::solver::optimal::Optimal;
use pairs_and_pegs::mastermind::solver::{
    Advice, EXACT_LIMIT, Machine, Sweep, Thinking, any_fitting, play_all,
};

pub struct Report {
    pub lines: Vec<String>,
    /// For stderr: an explanation, or why the command failed.
    pub remark: Result<Option<String>, String>,
}

pub struct Solver {
    size: Size,
    machine: Machine,
    /// Without it, the strategy is Knuth's.
    optimal: Option<Optimal>,
    /// The positions that Knuth's rule has been asked about.
    weighed: AtomicU64,
}

impl Solver {
    pub fn new(size: Size, machine: Machine, optimal: Option<Optimal>) -> Self {
        Self { size, machine, optimal, weighed: AtomicU64::new(0) }
    }

    pub fn progress(&self) -> String {
        match self.optimal.as_ref().map_or(self.weighed.load(Relaxed), Optimal::positions) {
            0 | 1 => "searching".into(),
            positions => format!("searching: {positions} positions"),
        }
    }

    fn advice(&self, clues: &[Clue]) -> Option<Advice> {
        match &self.optimal {
            Some(optimal) => optimal.advice(clues),
            None => Thinking::new(self.size, clues).finish(),
        }
    }

    /// The same guess, with no time spent on its reason.
    fn next_guess(&self, clues: &[Clue]) -> Option<Code> {
        if self.size.codes() > EXACT_LIMIT {
            return any_fitting(self.size, clues);
        }
        self.advice(clues).map(|advice| advice.guess)
    }

    pub fn break_code(&self, secret: &[u8]) -> Report {
        let (mut clues, mut lines) = (Vec::new(), Vec::new());
        while let Some(guess) = self.next_guess(&clues) {
            let score = score(secret, &guess);
            lines.push(format!("{} {} {}", labels(&guess), score.exact, score.misplaced));
            if guess == secret {
                break;
            }
            clues.push(Clue { guess, score });
        }
        Report { lines, remark: Ok(None) }
    }

    pub fn summarise(&self) -> Report {
        // How many secrets take 1 guess, 2 guesses and so on.
        let mut histogram: Vec<u64> = Vec::new();
        let mut solved = |game: &[Clue]| {
            histogram.resize(histogram.len().max(game.len()), 0);
            histogram[game.len() - 1] += 1;
        };
        if let Some(optimal) = &self.optimal {
            // This search starts its own threads.
            play_all(self.size, 1, &|_, candidates| optimal.best_guess(candidates), &mut solved);
        } else {
            let sweep = Sweep::new(self.size, self.machine.simd);
            let rule = |clues: &[Clue], candidates: &[Code]| {
                self.weighed.fetch_add(1, Relaxed);
                sweep.best_guess(clues, candidates)
            };
            play_all(self.size, self.machine.threads, &rule, &mut solved);
        }
        let total: u64 = (1..).zip(&histogram).map(|(guesses, secrets)| guesses * secrets).sum();
        let (average, worst) = (total as f64 / self.size.codes() as f64, histogram.len());
        let mut lines = vec![
            format!("total {total}"),
            format!("average {average:.4}"),
            format!("worst {worst}"),
        ];
        lines
            .extend((1..).zip(histogram).map(|(guesses, secrets)| format!("{guesses}: {secrets}")));
        Report { lines, remark: Ok(None) }
    }

    pub fn advise(&self, clues: &[Clue]) -> Report {
        let Some(Advice { guess, reason }) = self.advice(clues) else { return self.blame(clues) };
        let guess = labels(&guess);
        let count = match reason.map(|reason| reason.fit) {
            None => "too many codes to weigh: the next guess is one that fits every clue".into(),
            Some(1) => "1 code fits".into(),
            Some(fit) => format!("{fit} codes fit"),
        };
        // Both strategies prefer a code that fits, so a probe is strictly better than all of them.
        let remark = reason.filter(|reason| reason.is_probe).map(|reason| {
            let gain = match self.optimal {
                Some(_) => "it wins sooner on average than any code that fits".into(),
                None => format!(
                    "it leaves at most {}, and any code that fits could leave more",
                    reason.worst
                ),
            };
            format!("{guess} is a probe: it cannot be the code, but {gain}.")
        });
        Report { lines: vec![count, format!("next {guess}")], remark: Ok(remark) }
    }

    /// Names each clue that may be the wrong one.
    fn blame(&self, clues: &[Clue]) -> Report {
        let mut lines = vec!["no code fits these clues".to_owned()];
        for (index, Clue { guess, score }) in clues.iter().enumerate() {
            let others = [&clues[..index], &clues[index + 1..]].concat();
            if any_fitting(self.size, &others).is_some() {
                let clue = format!("{}={},{}", labels(guess), score.exact, score.misplaced);
                lines.push(format!("check {clue}: without it, some code fits"));
            }
        }
        if lines.len() == 1 {
            lines.push("more than one clue is wrong".into());
        }
        Report { lines, remark: Err("Check the scores, and try again.".into()) }
    }
}
