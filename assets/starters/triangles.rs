fn FUNCTION(PARAMETER: &[&str]) -> bool {
    // YOUR_CODE
    true
}

// PLUMBING
fn answer(line: &str) -> bool {
    let rows: Vec<&str> = line.split('"').skip(1).step_by(2).collect();
    FUNCTION(&rows)
}
