fn main() -> std::process::ExitCode {
    firefight::run()
}
