//! The editor on a pseudo-terminal.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rulebench::rules::dominoes::judge;
use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::oracle::full_game;
use crate::running::{QUIET, Running};
use crate::samples::{board, generated, installed, long_game, shared, written};
use crate::terminal::{DOWN, LEFT, RIGHT, Terminal, UP, command, ctrl, pasted};
use crate::timing::{Times, side_by_side};

const NUDOKU: &str = "/usr/games/nudoku";

pub fn keys() -> Result<()> {
    let mut ours = Running::new(&[RULEBENCH], 80, 24)?;
    let mut theirs = Running::new(&[NUDOKU], 80, 24)?;
    let round = [RIGHT, DOWN, LEFT, UP].map(|key| [key; 8]).concat();
    // nudoku asks for the other form of the arrow keys.
    let (own, nudoku) = side_by_side(20 * round.len(), |nth| {
        let key = round[nth % round.len()];
        (ours.press(key), theirs.press(&key.replace('[', "O")))
    });
    println!("  cursor key: {own:.3} ms; nudoku {nudoku:.3} ms; {:.2}× its time", own / nudoku);
    Ok(())
}

pub fn start() -> Result<()> {
    installed(NUDOKU)?;
    let home = TempDir::new()?;
    let first_frame = |program| {
        let mut terminal = Terminal::open(command(home.path(), &[program]), 80, 24);
        let shown = terminal.wait_until("board", |screen| screen.contents().to_lowercase().contains("quit"));
        shown.saturating_duration_since(terminal.started)
    };
    let (own, nudoku) = side_by_side(101, |_| (first_frame(RULEBENCH), first_frame(NUDOKU)));
    println!("  first frame: {own:.2} ms; nudoku {nudoku:.2} ms; {:.2}× its time", own / nudoku);
    Ok(())
}

pub fn status_field(process: impl AsRef<Path>, name: &str) -> Result<u64> {
    let status = fs::read_to_string(process.as_ref().join("status"))?;
    let line = status.lines().find(|line| line.starts_with(name)).context("no such field")?;
    Ok(line.split_whitespace().nth(1).context("no value")?.parse()?)
}

pub fn idle() -> Result<()> {
    let mut running = Running::new(&[RULEBENCH], 80, 24)?;
    running.press("1");
    report_idle("the editor", &running.terminal)?;

    let home = TempDir::new()?;
    fs::write(home.path().join("lesson.toml"), include_str!("../../assets/workshop.toml"))?;
    let open = |arguments: &[&str]| Terminal::open(command(home.path(), arguments), 80, 24);
    let mut lesson = open(&[RULEBENCH, "lesson", "lesson.toml"]);
    let mut notes = open(&[RULEBENCH, "notes"]);
    notes.sees("Time spent");
    let pressed = Instant::now();
    lesson.send(" ");
    let followed = notes.wait_until("step 2", |screen| screen.contents().contains(" 2 of 45"));
    println!("  the notes follow a click in {} ms", (followed - pressed).as_millis());
    report_idle("a lesson file", &lesson)?;
    report_idle("its notes", &notes)
}

fn report_idle(what: &str, terminal: &Terminal) -> Result<()> {
    std::thread::sleep(Duration::from_secs(1));
    let process = format!("/proc/{}", terminal.pid());
    let sleeps = || -> Result<u64> {
        let threads = fs::read_dir(format!("{process}/task"))?;
        threads.map(|thread| status_field(thread?.path(), "voluntary_ctxt_switches")).sum()
    };
    let before = sleeps()?;
    std::thread::sleep(Duration::from_secs(5));
    let resident = status_field(&process, "VmRSS")? as f64 / 1024.;
    println!("  {what}: {} wake-ups in 5 s; {resident:.1} MiB resident", sleeps()? - before);
    Ok(())
}

pub fn edits() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    let report = |what: &str, times: Times| {
        println!("  {what}: median {:.1} ms; 99th percentile {:.1} ms", times.median(), times.percentile(99));
    };
    for (what, mode) in [("25×25 board", ""), ("with all candidates", ":candidates\r")] {
        let mut running = Running::new(&[RULEBENCH, "sudoku"], 200, 50)?;
        running.load(&board(5, 55, rng));
        running.terminal.send(mode).settle();
        // The cursor's move comes along, so that the screen changes even if the cell had that symbol.
        let keys = (0..400)
            .flat_map(|nth| [format!("{}{RIGHT}", rng.char('A'..='P')), ctrl('z') + [RIGHT, DOWN][nth % 2]]);
        report(what, keys.map(|keys| running.press(&keys)).collect());
    }

    let mut running = Running::new(&[RULEBENCH, "dominoes"], 200, 50)?;
    let games = (0..20).map(|_| full_game(18, rng)).collect::<Vec<_>>();
    report("double-18 game", games.iter().flat_map(|game| edit_game(&mut running, &written(game))).collect());
    let games = (0..10).map(|_| long_game(10_000, 10, rng)).collect::<Vec<_>>();
    report(
        "10,000-tile game",
        games.iter().flat_map(|game| edit_game(&mut running, &written(game))).collect(),
    );

    // Its table only just fits, so the search for a layout is at its longest.
    let mut running = Running::new(&[RULEBENCH, "dominoes"], 106, 30)?;
    let games = (0..20).map(|_| full_game(9, rng)).collect::<Vec<_>>();
    let times = games.iter().flat_map(|game| edit_game(&mut running, &written(game)));
    report("double-9 game at 106×30", times.collect());

    let mut running = Running::new(&[RULEBENCH, "triangles"], 200, 50)?;
    running.load(&format!("{}\n", ".".repeat(200)).repeat(200).replacen('.', "#", 1));
    let keys = (0..190).flat_map(|_| [format!("{RIGHT}{DOWN} "), " ".into()]);
    report("200×200 grid", keys.map(|keys| running.press(&keys)).collect());
    // Each key scrolls, so that every stripe and number changes.
    running.press(":bands rising\r");
    let keys = (0..190).map(|_| format!("{LEFT}{UP} "));
    report("with its bands numbered", keys.map(|keys| running.press(&keys)).collect());
    Ok(())
}

/// Mistypes one number of a game, and asks for the repairs.
pub fn repairs() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    let games = [
        ("double-6", Vec::from_iter((0..100).map(|_| full_game(6, rng)))),
        ("double-18", Vec::from_iter((0..20).map(|_| full_game(18, rng)))),
        ("10,000 tiles", Vec::from_iter((0..5).map(|_| long_game(10_000, 10, rng)))),
    ];
    let mut running = Running::new(&[RULEBENCH, "dominoes"], 80, 24)?;
    for (what, games) in games {
        let mut answers = Vec::new();
        let mut lists = Vec::new();
        for mut game in games {
            while judge(&game).illegal.is_none() {
                let [mistyped, other] = [(); 2].map(|()| rng.usize(..game.len()));
                game[mistyped].0 = game[other].1;
            }
            running.load(&written(&game));
            let sent = Instant::now();
            let terminal = running.terminal.send(&ctrl('k'));
            answers.push(terminal.wait_until("answer", |it| it.contents().contains("Esc c")) - sent);
            lists.push(terminal.wait_until("list", |it| it.contents().contains("choose")) - sent);
            terminal.send("\r").stops_seeing("choose");
        }
        let answers = Times::from_iter(answers);
        let lists = Times::from_iter(lists);
        println!(
            "  {what}: the key is answered within {:.1} ms; the list after {:.1} ms, at most {:.0} ms",
            answers.percentile(100),
            lists.median(),
            lists.percentile(100)
        );
    }
    Ok(())
}

/// Erases a game's end and types it again, key by key. Then it swaps tiles in the middle, and back.
fn edit_game(running: &mut Running, game: &str) -> Vec<Duration> {
    running.load(game);
    let end = &game[game.len() - 15..];
    let keys = end.chars().map(|_| "\x7f".to_owned()).chain(end.chars().map(String::from));
    let mut times: Vec<_> = keys.map(|key| running.press(&key)).collect();
    for _ in 0..5 {
        running.press(&UP.repeat(20));
        while running.terminal.receive(20 * QUIET).is_some() {}
        times.extend(["\x1b[1;2D".into(), ctrl('z')].map(|key| running.press(&key)));
    }
    times
}

/// Steps through the empty cells of boards with several solutions, and waits each time for what the cell can take.
pub fn prospects() -> Result<()> {
    let rng = &mut Rng::with_seed(7);
    for (box_side, percent, cells) in
        [(3, 0, 40), (3, 25, 40), (4, 0, 10), (4, 40, 20), (5, 0, 3), (5, 55, 10)]
    {
        let side = box_side * box_side;
        let board = board(box_side, percent, rng);
        let mut running = Running::new(&[RULEBENCH], 200, 50)?;
        running.load(&board);
        running.terminal.sees("Solutions: more than");
        let mut keys = Vec::new();
        let mut answers = Vec::new();
        for (index, _) in board.match_indices('.').filter(|&(index, _)| index > 0).take(cells) {
            let cell = format!("r{}c{}", index / side + 1, index % side + 1);
            let sent = Instant::now();
            running.terminal.send("\r");
            keys.push(running.terminal.wait_until("cell", |it| it.contents().contains(&cell)) - sent);
            let answer = format!("{cell} can take");
            answers.push(running.terminal.wait_until("answer", |it| it.contents().contains(&answer)) - sent);
        }
        let [keys, answers] = [keys, answers].map(Times::from_iter);
        println!(
            "  side {side}, {percent}% filled: slowest key {:.1} ms; answer: median {:.1} ms, slowest {:.1} ms",
            keys.percentile(100),
            answers.median(),
            answers.percentile(100)
        );
    }
    Ok(())
}

/// From Enter until the new board shows with its level.
pub fn new_boards() -> Result<()> {
    for (side, level, count) in
        [(9, "easy", 100), (9, "medium", 100), (9, "hard", 100), (16, "hard", 10), (25, "hard", 3)]
    {
        let mut running = Running::new(&[RULEBENCH, "sudoku"], 200, 50)?;
        running.press(&format!(":size {side}\r"));
        let mut time = |_| {
            running.terminal.send(&ctrl('n')).sees("Solutions").send(&format!(":new {level}")).settle();
            let sent = Instant::now();
            running.terminal.send("\r").wait_until("board", |it| it.contents().contains("Level")) - sent
        };
        let times: Times = (0..count).map(&mut time).collect();
        println!(
            "  {level}, side {side}: median {:.0} ms; slowest of {count} {:.0} ms",
            times.median(),
            times.percentile(100)
        );
    }
    Ok(())
}

/// Solves each top95 board by hints alone, and times the key that shows each hint.
pub fn hints() -> Result<()> {
    let boards = fs::read_to_string(shared("cases/sudoku/public/top95.txt")?)?;
    let mut running = Running::new(&[RULEBENCH, "sudoku"], 80, 24)?;
    let mut times = Vec::new();
    for board in boards.lines() {
        running.load(board);
        running.press(&ctrl('l'));
        while !running.terminal.text().contains("Solved") {
            let sent = Instant::now();
            times.push(
                running.terminal.send("+").wait_until("hint", |it| it.contents().contains("+ again")) - sent,
            );
            let screen = running.terminal.text();
            ensure!(!screen.contains("give away"), "a cell is given away:\n{screen}");
            running.terminal.send("+").wait_until("step", |it| !it.contents().contains("+ again"));
        }
    }
    let count = times.len();
    let times = Times::from_iter(times);
    println!("  {count} hints: median {:.1} ms; slowest {:.1} ms", times.median(), times.percentile(100));
    Ok(())
}

/// The valid boards of a side among the outside files, if there are any.
fn outside_boards(side: usize) -> Result<Vec<String>> {
    let folders = ["cases/sudoku", "cases/sudoku/public"].into_iter().flat_map(shared);
    let files = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let reports = Command::new(RULEBENCH).args(["check", "sudoku", "--json"]).args(files).output()?.stdout;
    let mut boards = Vec::new();
    for report in serde_json::Deserializer::from_slice(&reports).into_iter::<serde_json::Value>() {
        let report = report?;
        if report["valid"] == true && report["board"].as_array().map(Vec::len) == Some(side) {
            boards.push(report["board"].to_string());
        }
    }
    Ok(boards)
}

/// Pastes valid boards over an invalid one, and waits for the whole answer.
pub fn solvability() -> Result<()> {
    let mut running = Running::new(&[RULEBENCH], 120, 40)?;
    let answer = regex::Regex::new("Level|Solutions: ([0-9]|more)|cannot all|Solved")?;
    for (box_side, count) in [(3, 30), (4, 5)] {
        let side = box_side * box_side;
        let own = generated(box_side, count)?;
        let outside = outside_boards(side)?;
        let boards: Vec<_> = own.lines().chain(outside.iter().map(String::as_str)).map(pasted).collect();
        let mut answered = |board: &str| {
            running.press(&pasted(&"1".repeat(side * side)));
            running.terminal.sees("Invalid");
            let sent = Instant::now();
            running.terminal.send(board).wait_until("answer", |it| answer.is_match(&it.contents())) - sent
        };
        let medians = boards.iter().map(|board| (0..5).map(|_| answered(board)).collect::<Times>().median());
        let times: Times = medians.map(|median| Duration::from_secs_f64(median / 1e3)).collect();
        println!(
            "  {} boards of side {side}: median {:.1} ms; slowest {:.1} ms",
            boards.len(),
            times.median(),
            times.percentile(100)
        );
    }
    Ok(())
}

/// How many random full games are drawn as a table and not as an outline, and how many are all in sight.
pub fn tables() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    for (highest, width, height) in [(6, 80, 24), (9, 106, 30), (12, 120, 40), (18, 120, 40)] {
        let mut running = Running::new(&[RULEBENCH, "dominoes"], width, height)?;
        let mut tables = 0;
        let mut whole = 0;
        for _ in 0..1000 {
            running.terminal.send(&ctrl('n')).sees("first tile");
            running.press(&pasted(&written(&full_game(highest, rng))));
            let screen = running.terminal.sees("can be laid").sees("Pasted").text();
            tables += usize::from(!screen.contains("outline"));
            whole += usize::from(!screen.contains("outline") && !screen.contains("more to see"));
        }
        println!("  double-{highest}: {tables} of 1,000 get a table; {whole} are whole at {width}×{height}");
    }
    Ok(())
}
