import java.io.*;
import java.util.*;

class Mine {
    // REDIRECTION
    static final PrintStream realStdout = System.out;
    static { System.setOut(System.err); }

PUZZLE_PART

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int count = 0;
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            // SILENCE
            if (count++ == LOUD_PUZZLES) {
                System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            }
            realStdout.println(answer(line));
        }
    }
}
