//! No test waits for ever on a program. `clippy.toml` forbids the calls that would. The benchmarks use this file too.
#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::io::Read;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use wait_timeout::ChildExt;

/// Only a program that hangs takes this long, even on a busy machine.
pub const DEADLINE: Duration = Duration::from_secs(240);

/// Like `Command::output`, with no input.
pub fn output(command: &mut Command) -> Output {
    finish(start(command.stdin(Stdio::null())))
}

/// Its output is kept for `finish`.
pub fn start(command: &mut Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts")
}

/// Like `Child::wait_with_output`, but an input that is a pipe stays open.
pub fn finish(mut child: Child) -> Output {
    let _open_input = child.stdin.take();
    let stdout = read_aside(child.stdout.take());
    let stderr = read_aside(child.stderr.take());
    let Some(status) = child.wait_timeout(DEADLINE).expect("it can be waited for") else {
        _ = child.kill();
        panic!("the program does not end");
    };
    let [stdout, stderr] = in_time(|| [stdout, stderr].map(|reader| reader.join().expect("its output")));
    Output { status, stdout, stderr }
}

fn read_aside(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<Vec<u8>> {
    thread::spawn(|| {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_end(&mut bytes).expect("a pipe can be read");
        }
        bytes
    })
}

/// For other work that waits on a program, such as writing to its pipe.
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || _ = sender.send(work()));
    result.recv_timeout(DEADLINE).expect("it ends in time, and without a panic")
}
