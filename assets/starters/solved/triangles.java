    static boolean isAligned(String[] rows) {
        List<int[]> marks = new ArrayList<>();
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < rows[r].length(); c++) {
                if (rows[r].charAt(c) == '#') {
                    marks.add(bands(r, c));
                }
            }
        }
        // NOTE(agree)
        int[] first = marks.get(0);
        int[] second = marks.get(1);
        return first[0] == second[0] || first[1] == second[1] || first[2] == second[2];
    }

    // NOTE(bands)
    static int[] bands(int r, int c) {
        int horizontal = r;
        // NOTE(halve)
        int rising = (r + c) / 2;
        // NOTE(down)
        int falling = Math.floorDiv(c - r + 1, 2);
        return new int[] {horizontal, rising, falling};
    }
