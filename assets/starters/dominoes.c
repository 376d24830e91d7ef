bool FUNCTION(int PARAMETER[][2], int tile_count) {
    // YOUR_CODE
    return true;
}

// PLUMBING
static bool answer(char *line) {
    static int tiles[LONGEST_LINE / 4][2];
    int halves = 0;
    for (char *number = strtok(line, "[], \r\n"); number; number = strtok(NULL, "[], \r\n")) {
        tiles[halves / 2][halves % 2] = atoi(number);
        halves++;
    }
    return FUNCTION(tiles, halves / 2);
}
