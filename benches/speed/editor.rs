//! The editor on a pseudo-terminal, from a key to the last byte of the frame that answers it.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tempfile::TempDir;

use crate::oracle::full_game;
use crate::samples::{board, long_game, shared, written};
use crate::terminal::{DOWN, LEFT, RIGHT, RULEBENCH, Terminal, UP, command, ctrl, pasted};
use crate::timing::{Times, side_by_side};

const NUDOKU: &str = "/usr/games/nudoku";
/// Output that pauses for this long has ended.
const QUIET: Duration = Duration::from_millis(4);

/// The fields drop in order, so the program ends before its home goes.
struct Running {
    terminal: Terminal,
    _home: TempDir,
}

impl Running {
    fn new(words: &[&str], columns: u16, rows: u16) -> Result<Self> {
        ensure!(Path::new(words[0]).exists(), "{} is not installed", words[0]);
        let home = TempDir::new()?;
        let mut running =
            Self { terminal: Terminal::open(command(home.path(), words), columns, rows), _home: home };
        running.last_byte(50 * QUIET);
        Ok(running)
    }

    fn last_byte(&mut self, quiet: Duration) -> Instant {
        let first = self.terminal.receive(Duration::from_secs(10)).expect("a frame");
        std::iter::from_fn(|| self.terminal.receive(quiet)).last().unwrap_or(first)
    }

    fn press(&mut self, keys: &str) -> Duration {
        // What the solver says later belongs to no key.
        while self.terminal.receive(Duration::ZERO).is_some() {}
        let sent = Instant::now();
        self.terminal.send(keys);
        self.last_byte(QUIET).saturating_duration_since(sent)
    }

    fn load(&mut self, text: &str) {
        self.press(&(ctrl('n') + &pasted(text)));
        while self.terminal.receive(50 * QUIET).is_some() {}
    }
}

pub fn keys() -> Result<()> {
    let (mut ours, mut theirs) = (Running::new(&[RULEBENCH], 80, 24)?, Running::new(&[NUDOKU], 80, 24)?);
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
    ensure!(Path::new(NUDOKU).exists(), "{NUDOKU} is not installed");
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
    std::thread::sleep(Duration::from_secs(1));
    let process = format!("/proc/{}", running.terminal.pid());
    let sleeps = || -> Result<u64> {
        let threads = fs::read_dir(format!("{process}/task"))?;
        threads.map(|thread| status_field(thread?.path(), "voluntary_ctxt_switches")).sum()
    };
    let before = sleeps()?;
    std::thread::sleep(Duration::from_secs(5));
    let resident = status_field(&process, "VmRSS")? as f64 / 1024.;
    println!("  {} wake-ups in 5 s; {resident:.1} MiB resident", sleeps()? - before);
    Ok(())
}

pub fn edits() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    let report = |what: &str, times: Times| {
        println!("  {what}: median {:.1} ms; 99th percentile {:.1} ms", times.median(), times.percentile(99));
    };
    let mut running = Running::new(&[RULEBENCH, "sudoku"], 200, 50)?;
    running.load(&board(5, 55, rng));
    // The cursor's move comes along, so that the screen changes even if the cell had that symbol.
    let keys = (0..400)
        .flat_map(|nth| [format!("{}{RIGHT}", rng.char('A'..='P')), ctrl('z') + [RIGHT, DOWN][nth % 2]]);
    report("25×25 board", keys.map(|keys| running.press(&keys)).collect());

    let mut running = Running::new(&[RULEBENCH, "dominoes"], 200, 50)?;
    let games = (0..20).map(|_| full_game(18, rng)).collect::<Vec<_>>();
    report("double-18 game", games.iter().flat_map(|game| edit_game(&mut running, &written(game))).collect());
    let games = (0..10).map(|_| long_game(10_000, 10, rng)).collect::<Vec<_>>();
    report(
        "10,000-tile game",
        games.iter().flat_map(|game| edit_game(&mut running, &written(game))).collect(),
    );

    let mut running = Running::new(&[RULEBENCH, "triangles"], 200, 50)?;
    running.load(&format!("{}\n", ".".repeat(200)).repeat(200).replacen('.', "#", 1));
    let keys = (0..190).flat_map(|_| [format!("{RIGHT}{DOWN} "), " ".into()]);
    report("200×200 grid", keys.map(|keys| running.press(&keys)).collect());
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

/// Pastes every valid board of the shared cases over an invalid one, and waits for the whole answer.
pub fn solvability() -> Result<()> {
    let folders = [shared("cases/sudoku")?, shared("cases/sudoku/public")?];
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let reports = Command::new(RULEBENCH).args(["check", "sudoku", "--json"]).args(files).output()?.stdout;
    let reports: Vec<serde_json::Value> =
        serde_json::Deserializer::from_slice(&reports).into_iter().collect::<Result<_, _>>()?;
    let mut running = Running::new(&[RULEBENCH], 120, 40)?;
    for side in [9, 16] {
        let is_wanted = |report: &&serde_json::Value| {
            report["valid"] == true && report["board"].as_array().map(Vec::len) == Some(side)
        };
        let boards: Vec<_> =
            reports.iter().filter(is_wanted).map(|report| pasted(&report["board"].to_string())).collect();
        let mut answered = |board: &str| {
            running.press(&pasted(&"1".repeat(side * side)));
            running.terminal.sees("because");
            let sent = Instant::now();
            let answers = ["exactly one", "several", "cannot all"];
            running
                .terminal
                .send(board)
                .wait_until("answer", |it| answers.iter().any(|word| it.contents().contains(word)))
                - sent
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

/// How many random full games are drawn as a table and not as an outline.
pub fn tables() -> Result<()> {
    let (rng, mut running) = (&mut Rng::with_seed(1), Running::new(&[RULEBENCH, "dominoes"], 120, 40)?);
    for highest in [6, 12, 18] {
        let (mut tables, mut whole) = (0, 0);
        for _ in 0..1000 {
            running.terminal.send(&ctrl('n')).sees("first tile");
            running.press(&pasted(&written(&full_game(highest, rng))));
            let screen = running.terminal.sees("can be laid").text();
            let picture: String = screen.lines().skip(6).collect();
            tables += usize::from(!screen.contains("outline"));
            whole += usize::from(!screen.contains("outline") && !picture.contains(['◀', '▶', '▲', '▼']));
        }
        println!("  double-{highest}: {tables} of 1,000 get a table; {whole} are whole at 120×40");
    }
    Ok(())
}
