    static boolean isValid(char[][] board) {
        // NOTE(seen)
        Set<String> seen = new HashSet<>();
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') {
                    continue;
                }
                // NOTE(box)
                int box = 3 * (r / 3) + c / 3;
                String[] keys = {digit + " in row " + r, digit + " in column " + c, digit + " in box " + box};
                for (String key : keys) {
                    if (seen.contains(key)) {
                        return false;
                    }
                    seen.add(key);
                }
            }
        }
        return true;
    }
