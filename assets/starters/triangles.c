bool FUNCTION(char *PARAMETER[], int row_count) {
    // YOUR_CODE
    return true;
}

// PLUMBING
static bool answer(char *line) {
    static char *rows[LONGEST_LINE / 2];
    int row_count = 0;
    for (char *row = strtok(line, "[]\", \r\n"); row; row = strtok(NULL, "[]\", \r\n")) {
        rows[row_count++] = row;
    }
    return FUNCTION(rows, row_count);
}
