bool FUNCTION(char PARAMETER[9][9]) {
    // YOUR_CODE
    return true;
}

// PLUMBING
static bool answer(char *line) {
    char board[9][9] = {{0}};
    for (int cell = 0; cell < 81 && (line = strpbrk(line, "123456789.")); cell++) {
        board[cell / 9][cell % 9] = *line++;
    }
    return FUNCTION(board);
}
