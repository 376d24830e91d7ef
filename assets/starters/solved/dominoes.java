    static boolean isLegal(int[][] tiles) {
        if (hasRepeat(tiles)) {
            return false;
        }
        // NOTE(lead)
        int a = tiles[0][0];
        int b = tiles[0][1];
        List<Integer> ends = List.of(a, b);
        if (a == b) {
            ends = List.of(a, a, a, a);
        }
        return fits(ends, tiles, 1);
    }

    // NOTE(repeat)
    static boolean hasRepeat(int[][] tiles) {
        Set<String> played = new HashSet<>();
        for (int[] tile : tiles) {
            if (played.contains(tile[0] + "-" + tile[1]) || played.contains(tile[1] + "-" + tile[0])) {
                return true;
            }
            played.add(tile[0] + "-" + tile[1]);
        }
        return false;
    }

    // NOTE(fits)
    static boolean fits(List<Integer> ends, int[][] tiles, int next) {
        if (next == tiles.length) {
            return true;
        }
        int a = tiles[next][0];
        int b = tiles[next][1];
        // NOTE(ways)
        int[][] ways = {{a, b}, {b, a}};
        if (a == b) {
            ways = new int[][] {{a, a}};
        }
        for (int[] way : ways) {
            int number = way[0];
            int other = way[1];
            if (!ends.contains(number)) {
                continue;
            }
            // NOTE(cover)
            List<Integer> newEnds = new ArrayList<>(ends);
            newEnds.remove(ends.indexOf(number));
            newEnds.add(other);
            if (a == b) {
                newEnds.add(other);
                newEnds.add(other);
            }
            // NOTE(back)
            if (fits(newEnds, tiles, next + 1)) {
                return true;
            }
        }
        return false;
    }
