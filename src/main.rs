fn main() -> std::process::ExitCode {
    rulebench::run()
}
