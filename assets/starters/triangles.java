    static boolean FUNCTION(String[] PARAMETER) {
        // YOUR_CODE
        return true;
    }

    // PLUMBING
    static boolean answer(String line) {
        return FUNCTION(line.replaceAll("[^.#,]+", "").split(","));
    }
