def is_aligned(rows):
    marks = []
    for r in range(len(rows)):
        for c in range(len(rows[r])):
            if rows[r][c] == "#":
                marks.append(bands(r, c))
    # NOTE(agree)
    first, second = marks
    return first[0] == second[0] or first[1] == second[1] or first[2] == second[2]


# NOTE(bands)
def bands(r, c):
    horizontal = r
    # NOTE(halve)
    rising = (r + c) // 2
    # NOTE(down)
    falling = (c - r + 1) // 2
    return [horizontal, rising, falling]
