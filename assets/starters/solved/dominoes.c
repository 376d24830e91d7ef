// NOTE(repeat)
bool has_repeat(int tiles[][2], int tile_count) {
    for (int later = 1; later < tile_count; later++) {
        int a = tiles[later][0];
        int b = tiles[later][1];
        for (int earlier = 0; earlier < later; earlier++) {
            int *tile = tiles[earlier];
            if ((tile[0] == a && tile[1] == b) || (tile[0] == b && tile[1] == a)) {
                return true;
            }
        }
    }
    return false;
}

// NOTE(index)
int index_of(int number, int ends[], int end_count) {
    for (int index = 0; index < end_count; index++) {
        if (ends[index] == number) {
            return index;
        }
    }
    return -1;
}

// NOTE(fits)
bool fits(int ends[], int end_count, int tiles[][2], int tile_count, int next) {
    if (next == tile_count) {
        return true;
    }
    int a = tiles[next][0];
    int b = tiles[next][1];
    // NOTE(ways)
    int ways[2][2] = {{a, b}, {b, a}};
    int way_count = 2;
    if (a == b) {
        way_count = 1;
    }
    for (int way = 0; way < way_count; way++) {
        int number = ways[way][0];
        int other = ways[way][1];
        int index = index_of(number, ends, end_count);
        if (index == -1) {
            continue;
        }
        // NOTE(cover)
        int new_ends[end_count + 2];
        int new_count = end_count;
        memcpy(new_ends, ends, end_count * sizeof(int));
        new_ends[index] = other;
        if (a == b) {
            new_ends[end_count] = other;
            new_ends[end_count + 1] = other;
            new_count += 2;
        }
        // NOTE(back)
        if (fits(new_ends, new_count, tiles, tile_count, next + 1)) {
            return true;
        }
    }
    return false;
}

bool is_legal(int tiles[][2], int tile_count) {
    if (has_repeat(tiles, tile_count)) {
        return false;
    }
    // NOTE(lead)
    int a = tiles[0][0];
    int b = tiles[0][1];
    int ends[4] = {a, b, a, b};
    int end_count = 2;
    if (a == b) {
        end_count = 4;
    }
    return fits(ends, end_count, tiles, tile_count, 1);
}
