use std::collections::HashSet;

fn is_legal(tiles: &[(u32, u32)]) -> bool {
    if has_repeat(tiles) {
        return false;
    }
    // NOTE(lead)
    let (a, b) = tiles[0];
    let ends = if a == b { vec![a, a, a, a] } else { vec![a, b] };
    fits(&ends, &tiles[1..])
}

// NOTE(repeat)
fn has_repeat(tiles: &[(u32, u32)]) -> bool {
    let mut played = HashSet::new();
    for &(a, b) in tiles {
        if played.contains(&(a, b)) || played.contains(&(b, a)) {
            return true;
        }
        played.insert((a, b));
    }
    false
}

// NOTE(fits)
fn fits(ends: &[u32], tiles: &[(u32, u32)]) -> bool {
    if tiles.is_empty() {
        return true;
    }
    let (a, b) = tiles[0];
    // NOTE(ways)
    let ways = if a == b { vec![(a, a)] } else { vec![(a, b), (b, a)] };
    for (number, other) in ways {
        let Some(index) = ends.iter().position(|&end| end == number) else {
            continue;
        };
        // NOTE(cover)
        let mut new_ends = ends.to_vec();
        new_ends[index] = other;
        if a == b {
            new_ends.extend([other, other]);
        }
        // NOTE(back)
        if fits(&new_ends, &tiles[1..]) {
            return true;
        }
    }
    false
}
