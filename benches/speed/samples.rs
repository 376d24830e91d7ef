//! Seeded inputs, and the public ones that are kept outside the repository.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::Tile;
use crate::binary::RULEBENCH;

/// A peer or an outside file that is not there. It is the only error that skips a part and does not fail it.
#[derive(Debug)]
pub struct Missing(String);

impl std::fmt::Display for Missing {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A path in the folder that `RULEBENCH_SHARED` names.
pub fn shared(name: &str) -> Result<PathBuf> {
    let folder = std::env::var_os("RULEBENCH_SHARED").unwrap_or_else(|| "../shared".into());
    let path = std::path::absolute(folder)?.join(name);
    ensure!(path.exists(), Missing(format!("no {name}; set RULEBENCH_SHARED to the folder that holds it")));
    Ok(path)
}

pub fn installed(program: &str) -> Result<()> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let is_there = std::env::split_paths(&folders).any(|folder| folder.join(program).exists());
    ensure!(is_there, Missing(format!("{program} is not installed")));
    Ok(())
}

/// What `new` prints with these arguments.
pub fn made(arguments: &str) -> Result<String> {
    let output = Command::new(RULEBENCH).arg("new").args(arguments.split(' ')).output()?;
    Ok(String::from_utf8(output.stdout)?)
}

/// Boards with exactly one solution, a line each.
pub fn generated(box_side: usize, count: usize) -> Result<String> {
    made(&format!("sudoku --seed 1 --box {box_side}x{box_side} --count {count}"))
}

/// A solvable board with square boxes, on one line, with about `percent` of its cells filled.
pub fn board(box_side: usize, percent: u8, rng: &mut Rng) -> String {
    solution_and_board(box_side, percent, rng).1
}

pub fn solution_and_board(box_side: usize, percent: u8, rng: &mut Rng) -> (String, String) {
    let side = box_side * box_side;
    let mut symbols: Vec<_> = ('1'..='9').chain('A'..='P').take(side).collect();
    rng.shuffle(&mut symbols);
    let solved = |row, column| symbols[(row % box_side * box_side + row / box_side + column) % side];
    let solution = String::from_iter((0..side * side).map(|at| solved(at / side, at % side)));
    let board = solution.chars().map(|symbol| if rng.u8(..100) < percent { symbol } else { '.' }).collect();
    (solution, board)
}

/// A legal game of any length, in which about `percent` of the tiles are doubles.
pub fn long_game(length: usize, percent: usize, rng: &mut Rng) -> Vec<Tile> {
    let numbers = (length * percent / 50) as u128;
    let mut game = vec![Tile(0, 1)];
    let mut ends = vec![0, 1];
    let mut played = HashSet::from([(0, 1)]);
    let mut doubles = 0;
    while game.len() < length {
        let covered = rng.usize(..ends.len());
        let near = ends[covered];
        let is_double_due = 100 * doubles < percent * game.len() && !played.contains(&(near, near));
        let far = if is_double_due { near } else { rng.u128(..numbers) };
        if played.insert((near.min(far), near.max(far))) {
            ends[covered] = far;
            if near == far {
                ends.extend([far; 2]);
                doubles += 1;
            }
            game.push(if rng.bool() { Tile(near, far) } else { Tile(far, near) });
        }
    }
    game
}

pub fn written(game: &[Tile]) -> String {
    game.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}
