    static boolean FUNCTION(char[][] PARAMETER) {
        // YOUR_CODE
        return true;
    }

    // PLUMBING
    static boolean answer(String line) {
        String cells = line.replaceAll("[^1-9.]+", "");
        char[][] board = new char[9][];
        for (int row = 0; row < 9; row++) {
            board[row] = cells.substring(9 * row, 9 * row + 9).toCharArray();
        }
        return FUNCTION(board);
    }
