// REDIRECTION
#![allow(unused_macros)]
macro_rules! print {
    ($($text:tt)*) => { crate::print_aside(format_args!($($text)*)) };
}
macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
}

PUZZLE_PART

static ANSWERED: std::sync::Mutex<usize> = std::sync::Mutex::new(0);

// SILENCE
#[allow(dead_code)]
fn print_aside(text: std::fmt::Arguments) {
    if *ANSWERED.lock().unwrap() < LOUD_PUZZLES {
        eprint!("{}", text.to_string());
    }
}

fn main() {
    for line in std::io::stdin().lines() {
        std::println!("{}", answer(&line.unwrap()));
        *ANSWERED.lock().unwrap() += 1;
    }
}
