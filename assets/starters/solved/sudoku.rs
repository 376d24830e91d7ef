use std::collections::HashSet;

fn is_valid(board: &[Vec<char>]) -> bool {
    // NOTE(seen)
    let mut seen = HashSet::new();
    for r in 0..9 {
        for c in 0..9 {
            let digit = board[r][c];
            if digit == '.' {
                continue;
            }
            // NOTE(box)
            let box_number = 3 * (r / 3) + c / 3;
            for key in [(digit, "row", r), (digit, "column", c), (digit, "box", box_number)] {
                if seen.contains(&key) {
                    return false;
                }
                seen.insert(key);
            }
        }
    }
    true
}
