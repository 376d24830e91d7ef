    static boolean FUNCTION(int[][] PARAMETER) {
        // YOUR_CODE
        return true;
    }

    // PLUMBING
    static boolean answer(String line) {
        String[] numbers = line.replaceAll("[^0-9,]+", "").split(",");
        int[][] tiles = new int[numbers.length / 2][2];
        for (int half = 0; half < numbers.length; half++) {
            tiles[half / 2][half % 2] = Integer.parseInt(numbers[half]);
        }
        return FUNCTION(tiles);
    }
