#include <math.h>

struct Bands {
    int horizontal;
    int rising;
    int falling;
};

// NOTE(bands)
struct Bands bands_at(int r, int c) {
    struct Bands bands;
    bands.horizontal = r;
    // NOTE(halve)
    bands.rising = (r + c) / 2;
    // NOTE(down)
    bands.falling = (int) floor((c - r + 1) / 2.0);
    return bands;
}

bool is_aligned(char *rows[], int row_count) {
    struct Bands marks[2];
    int mark_count = 0;
    for (int r = 0; r < row_count; r++) {
        for (int c = 0; rows[r][c] != '\0'; c++) {
            if (rows[r][c] == '#') {
                marks[mark_count] = bands_at(r, c);
                mark_count++;
            }
        }
    }
    // NOTE(agree)
    return marks[0].horizontal == marks[1].horizontal
        || marks[0].rising == marks[1].rising
        || marks[0].falling == marks[1].falling;
}
