use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::notation::dominoes::{leading_tiles, typed};
use crate::rules::dominoes::judge;
use crate::wording::cells_named;

fn quiz(kind: Option<Kind>, seed: u64, count: usize) -> Vec<Question> {
    questions(&Plan { kind, seed, count, pitfalls: Vec::new() })
}

fn all_pitfalls() -> Vec<Pitfall> {
    Kind::ALL.iter().copied().flat_map(Pitfall::all_of).collect()
}

fn for_people(kind: Option<Kind>) -> Vec<Pitfall> {
    all_pitfalls()
        .into_iter()
        .filter(|it| it.is_for_people() && kind.is_none_or(|kind| kind == it.kind))
        .collect()
}

fn holds(question: &Question) -> bool {
    question.puzzle.holds().unwrap()
}

fn kinds_and_all() -> impl Iterator<Item = Option<Kind>> {
    Kind::ALL.iter().copied().map(Some).chain([None])
}

fn distinct(questions: &[Question]) -> usize {
    questions.iter().map(|it| format!("{:?}", it.puzzle)).collect::<BTreeSet<_>>().len()
}

fn true_ones(questions: &[Question]) -> usize {
    questions.iter().filter(|it| holds(it)).count()
}

/// The features of a puzzle that can be seen at a glance. The first is its size.
fn looks(puzzle: &Puzzle) -> Vec<usize> {
    match puzzle {
        Puzzle::Sudoku(sheet) => {
            let givens: Vec<_> = sheet.board.filled().collect();
            let most = |key: fn(&(crate::rules::Cell, u8)) -> usize| {
                (0..10).map(|it| givens.iter().filter(|given| key(given) == it).count()).max().unwrap()
            };
            vec![givens.len(), most(|it| it.0.row), most(|it| it.0.column), most(|it| it.1.into())]
        }
        Puzzle::Dominoes(game) => {
            let tiles: Vec<_> = game.0.split(' ').map(|tile| tile.split_once('-').unwrap()).collect();
            let is_double = |(first, second): &(&str, &str)| first == second;
            let showing =
                |number: u8| game.0.split(' ').filter(|tile| tile.contains(&number.to_string())).count();
            vec![
                tiles.len(),
                tiles.iter().filter(|tile| is_double(tile)).count(),
                is_double(&tiles[0]).into(),
                (0..7).filter(|&number| showing(number) > 0).count(),
                (0..7).map(showing).max().unwrap(),
            ]
        }
        Puzzle::Triangles(grid) => {
            let first = grid.marks.first().unwrap();
            let second = grid.marks.last().unwrap();
            let distance = first.row.abs_diff(second.row).max(first.column.abs_diff(second.column));
            vec![grid.rows * grid.columns, grid.rows, grid.columns, distance]
        }
    }
}

#[test]
fn each_pitfall_differs_from_the_rule_in_the_direction_that_it_states() {
    fn check<P: Practice>() {
        let dice = &mut Dice::new(1);
        let mut cases = Vec::new();
        for pitfall in P::PITFALLS {
            for (holds, never) in [(true, Errs::Lenient), (false, Errs::Strict)] {
                for position in (0..20).filter(|_| pitfall.errs != never) {
                    let case = near_miss::<P>(
                        pitfall,
                        holds,
                        Difficulty::of(position, 20, Answerer::Program),
                        dice,
                        |_| true,
                    );
                    assert_eq!(P::from_case(&case).into().holds(), Some(holds), "{}", pitfall.name);
                    assert_eq!(pitfall.answer(&case), !holds, "{}", pitfall.name);
                    cases.push(case);
                }
            }
        }
        for pitfall in P::PITFALLS {
            let errs_on =
                |holds| cases.iter().any(|it| P::answer(it) == holds && pitfall.answer(it) != holds);
            assert_eq!(errs_on(true), pitfall.errs != Errs::Lenient, "{}", pitfall.name);
            assert_eq!(errs_on(false), pitfall.errs != Errs::Strict, "{}", pitfall.name);
        }
    }
    Kind::ALL.iter().for_each(|&kind| with_kind!(kind, |P| check::<P>()));
}

#[test]
fn pitfalls_have_their_own_names_and_sentences_that_fit_a_caption() {
    let pitfalls = all_pitfalls();
    assert_eq!(pitfalls.iter().map(|it| it.name()).collect::<BTreeSet<_>>().len(), pitfalls.len());
    for words in Language::ALL.map(Words::new) {
        let clauses: BTreeSet<_> = pitfalls.iter().map(|it| it.as_if(&words)).collect();
        assert_eq!(clauses.len(), pitfalls.len());
        for sentence in pitfalls.iter().map(|it| it.sentence(&words)) {
            assert!((30..=150).contains(&sentence.chars().count()), "{sentence}");
        }
    }
}

#[test]
fn the_longest_quizzes_go_through_the_pitfalls_in_rounds_and_repeat_no_puzzle() {
    for kind in kinds_and_all() {
        let questions = quiz(kind, 7, MOST_QUESTIONS);
        assert_eq!(distinct(&questions), MOST_QUESTIONS);
        assert!((420..=580).contains(&true_ones(&questions)), "{kind:?}");
        let pitfalls = for_people(kind).len();
        for round in questions.chunks(pitfalls) {
            assert_eq!(round.iter().map(|it| it.pitfall.name()).collect::<BTreeSet<_>>().len(), round.len());
        }
        for question in &questions {
            assert_eq!(holds(question), question.pitfall.errs() == Errs::Strict);
            assert_eq!(question.puzzle.kind(), kind.unwrap_or(question.pitfall.kind));
        }
    }
}

#[test]
fn a_round_on_one_pitfall_never_runs_out_of_puzzles() {
    for pitfall in for_people(None) {
        // Only grids are few enough to be used up.
        let count = if pitfall.kind == Kind::Triangles { MOST_QUESTIONS } else { 50 };
        let questions = questions(&Plan { kind: None, seed: 3, count, pitfalls: vec![pitfall] });
        assert!(questions.iter().all(|it| it.pitfall == pitfall));
        assert_eq!(distinct(&questions), count, "{}", pitfall.name());
    }
}

#[test]
fn a_usual_quiz_is_about_half_true_in_no_pattern() {
    for kind in kinds_and_all() {
        let quizzes: Vec<_> = (0..200).map(|seed| quiz(kind, seed, 12)).collect();
        assert!(quizzes.iter().all(|quiz| (5..=7).contains(&true_ones(quiz))), "{kind:?}");
        for position in 0..12 {
            let true_ones = quizzes.iter().filter(|quiz| holds(&quiz[position])).count();
            assert!((50..=150).contains(&true_ones), "{kind:?}: {true_ones} at {position}");
        }
        let pairs = quizzes.iter().flat_map(|quiz| quiz.windows(2));
        let changes = pairs.filter(|two| holds(&two[0]) != holds(&two[1])).count() * 100 / (200 * 11);
        assert!((40..=65).contains(&changes), "{kind:?}: {changes}%");
    }
}

#[test]
fn a_usual_quiz_takes_the_puzzles_evenly_and_the_plain_pitfalls_first() {
    for questions in (0..20).map(|seed| quiz(None, seed, 4 * Kind::ALL.len())) {
        assert!(questions.is_sorted_by_key(|it| it.pitfall.subtlety() != Subtlety::Plain));
        for &kind in Kind::ALL {
            assert_eq!(questions.iter().filter(|it| it.puzzle.kind() == kind).count(), 4);
        }
    }
}

#[test]
fn puzzles_grow_and_stay_small() {
    for (kind, largest) in [(Kind::Sudoku, 22), (Kind::Dominoes, 6), (Kind::Triangles, 7 * 14)] {
        let sizes: Vec<_> = quiz(Some(kind), 5, 300).iter().map(|it| looks(&it.puzzle)[0]).collect();
        let thirds: Vec<usize> = sizes.chunks(100).map(|third| third.iter().sum()).collect();
        assert!(thirds.is_sorted() && thirds[0] < thirds[2], "{kind:?}: {thirds:?}");
        assert_eq!(sizes.iter().max(), Some(&largest));
    }
}

#[test]
fn five_up_starts_with_four_tiles() {
    for (kind, seed) in
        [None, Some(Kind::Dominoes)].into_iter().flat_map(|it| (0..50).map(move |seed| (it, seed)))
    {
        let first = quiz(kind, seed, 12).into_iter().find(|it| it.pitfall.kind == Kind::Dominoes).unwrap();
        assert_eq!(looks(&first.puzzle)[0], 4, "{seed}");
    }
}

#[test]
fn a_quiz_leaves_the_mistakes_of_programs_to_the_judge() {
    let asked: BTreeSet<_> = quiz(None, 1, 100).iter().map(|it| it.pitfall.name()).collect();
    let left = all_pitfalls().into_iter().map(Pitfall::name).filter(|name| !asked.contains(name));
    assert_eq!(
        Vec::from_iter(left),
        ["stops_short", "blanks_count", "box_index", "squares", "upside_down", "rounding"]
    );
}

#[test]
fn an_explanation_names_cells_and_tiles_of_its_own_puzzle() {
    for (question, language) in quiz(None, 3, 240).iter().flat_map(|it| [(it, "en"), (it, "de")]) {
        let sentence = question.explanation.get(language);
        assert!((40..=150).contains(&sentence.chars().count()), "{sentence}");
        match &question.puzzle {
            Puzzle::Sudoku(sheet) => {
                let values: Vec<_> = cells_named(&sentence).map(|cell| sheet.board.get(cell)).collect();
                let digit = sentence.chars().find_map(|c| c.to_digit(10)).unwrap() as u8;
                match question.pitfall.name() {
                    "solvable" => assert!(values[0] == 0 && sentence.contains(&format!(" {} in", values[1]))),
                    _ => assert_eq!(values, [digit; 2], "{sentence}"),
                }
            }
            Puzzle::Dominoes(game) => {
                let named: Vec<_> = sentence.split([' ', ',', '.']).filter(|it| it.contains('-')).collect();
                assert!(!named.is_empty() && named.iter().all(|it| game.0.contains(it)), "{sentence}");
                let tiles = leading_tiles(&Vec::from_iter(typed(&game.0)));
                let culprit = judge(&tiles).illegal.map(|illegal| tiles[illegal.position].to_string());
                assert!(culprit.is_none_or(|it| named.contains(&it.as_str())), "{sentence}");
            }
            Puzzle::Triangles(_) => {}
        }
    }
}

#[test]
fn neither_size_nor_look_gives_the_answer_away() {
    for &kind in Kind::ALL {
        let questions: Vec<_> = (0..100).flat_map(|seed| quiz(Some(kind), seed, 20)).collect();
        for look in 0..looks(&questions[0].puzzle).len() {
            let mut answers = BTreeMap::<usize, [usize; 2]>::new();
            for question in &questions {
                answers.entry(looks(&question.puzzle)[look]).or_default()[usize::from(holds(question))] += 1;
            }
            let best_guesses: usize = answers.values().map(|&[no, yes]| no.max(yes)).sum();
            let percent = best_guesses * 100 / questions.len();
            // Six tiles with one number are never legal. Counting them is the rule about doubles, and no short cut.
            let most = if (kind, look) == (Kind::Dominoes, 4) { 70 } else { 62 };
            assert!(percent <= most, "{kind:?}, look {look}: {percent}% by {answers:?}");
        }
    }
}

/// People share a quiz by its seed, so change what a seed gives only for a good reason.
#[test]
fn a_seed_gives_the_same_quiz_everywhere() {
    let digest = |questions: Vec<Question>| {
        let numbers = questions.iter().flat_map(|it| [looks(&it.puzzle), vec![it.pitfall.index]].concat());
        numbers.fold(0_u64, |digest, number| digest.wrapping_mul(31).wrapping_add(number as u64))
    };
    let game = quiz(Some(Kind::Dominoes), 1, 12).remove(11).puzzle;
    assert_eq!(game.text().trim(), "3-1 3-3 2-3 3-6 3-0 4-3");
    assert_eq!(digest(quiz(None, 2024, 100)), 17_067_845_332_057_393_202);
    assert_ne!(quiz(None, 1, 12), quiz(None, 2, 12));
}
