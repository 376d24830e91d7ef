fn FUNCTION(PARAMETER: &[Vec<char>]) -> bool {
    // YOUR_CODE
    true
}

// PLUMBING
fn answer(line: &str) -> bool {
    let cells: Vec<char> = line.chars().filter(|&c| c == '.' || c.is_ascii_digit()).collect();
    let board: Vec<Vec<char>> = cells.chunks(9).map(|row| row.to_vec()).collect();
    FUNCTION(&board)
}
