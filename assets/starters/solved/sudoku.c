bool is_valid(char board[9][9]) {
    // NOTE(seen)
    bool seen_in_row[9][10] = {{false}};
    bool seen_in_column[9][10] = {{false}};
    bool seen_in_box[9][10] = {{false}};
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) {
            if (board[r][c] == '.') {
                continue;
            }
            int digit = board[r][c] - '0';
            // NOTE(box)
            int box = 3 * (r / 3) + c / 3;
            if (seen_in_row[r][digit] || seen_in_column[c][digit] || seen_in_box[box][digit]) {
                return false;
            }
            seen_in_row[r][digit] = true;
            seen_in_column[c][digit] = true;
            seen_in_box[box][digit] = true;
        }
    }
    return true;
}
