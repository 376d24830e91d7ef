def is_valid(board):
    # NOTE(seen)
    seen = set()
    for r in range(9):
        for c in range(9):
            digit = board[r][c]
            if digit == ".":
                continue
            # NOTE(box)
            box = 3 * (r // 3) + c // 3
            for key in [(digit, "row", r), (digit, "column", c), (digit, "box", box)]:
                if key in seen:
                    return False
                seen.add(key)
    return True
