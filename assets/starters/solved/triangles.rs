fn is_aligned(rows: &[&str]) -> bool {
    let mut marks = Vec::new();
    for (r, row) in rows.iter().enumerate() {
        for (c, cell) in row.chars().enumerate() {
            if cell == '#' {
                marks.push(bands(r as i32, c as i32));
            }
        }
    }
    // NOTE(agree)
    let first = marks[0];
    let second = marks[1];
    first[0] == second[0] || first[1] == second[1] || first[2] == second[2]
}

// NOTE(bands)
fn bands(r: i32, c: i32) -> [i32; 3] {
    let horizontal = r;
    // NOTE(halve)
    let rising = (r + c) / 2;
    // NOTE(down)
    let falling = (c - r + 1).div_euclid(2);
    [horizontal, rising, falling]
}
