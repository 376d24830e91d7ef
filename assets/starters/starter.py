import json
import sys

# REDIRECTION
real_stdout, sys.stdout = sys.stdout, sys.stderr


PUZZLE_PART


if __name__ == "__main__":
    if sys.stdin.isatty():
        print("NOT_JUDGED")
    else:
        answer_the_judge()
