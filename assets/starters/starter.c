#define _POSIX_C_SOURCE 200809L
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_LINE 1000000

PUZZLE_PART

#ifdef _WIN32
#include <io.h>
#define NOWHERE "NUL"
#else
#include <unistd.h>
#define NOWHERE "/dev/null"
#endif

int main(void) {
    // REDIRECTION
    FILE *real_stdout = fdopen(dup(1), "w");
    dup2(2, 1);
    setvbuf(stdout, NULL, _IONBF, 0);

    static char line[LONGEST_LINE];
    for (int count = 0; fgets(line, sizeof line, stdin); count++) {
        // SILENCE
        if (count == LOUD_PUZZLES && !freopen(NOWHERE, "w", stdout)) {
            return 1;
        }
        fputs(answer(line) ? "true\n" : "false\n", real_stdout);
        fflush(real_stdout);
    }
    return 0;
}
