fn FUNCTION(PARAMETER: &[(u32, u32)]) -> bool {
    // YOUR_CODE
    true
}

// PLUMBING
fn answer(line: &str) -> bool {
    let pieces = line.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = pieces.filter_map(|piece| piece.parse().ok()).collect();
    let tiles: Vec<(u32, u32)> = numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    FUNCTION(&tiles)
}
