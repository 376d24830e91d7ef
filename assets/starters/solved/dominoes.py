def is_legal(tiles):
    if has_repeat(tiles):
        return False
    # NOTE(lead)
    a, b = tiles[0]
    ends = [a, b]
    if a == b:
        ends = [a, a, a, a]
    return fits(ends, tiles[1:])


# NOTE(repeat)
def has_repeat(tiles):
    played = set()
    for a, b in tiles:
        if (a, b) in played or (b, a) in played:
            return True
        played.add((a, b))
    return False


# NOTE(fits)
def fits(ends, tiles):
    if len(tiles) == 0:
        return True
    a, b = tiles[0]
    # NOTE(ways)
    ways = [(a, b), (b, a)]
    if a == b:
        ways = [(a, a)]
    for number, other in ways:
        if number not in ends:
            continue
        # NOTE(cover)
        new_ends = ends.copy()
        new_ends.remove(number)
        new_ends.append(other)
        if a == b:
            new_ends += [other, other]
        # NOTE(back)
        if fits(new_ends, tiles[1:]):
            return True
    return False
