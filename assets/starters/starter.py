import json
import sys

# REDIRECTION
real_stdout, sys.stdout = sys.stdout, sys.stderr


def FUNCTION(PARAMETER):
    # YOUR_CODE
    return True


# PLUMBING
def answer_the_judge():
    global print
    for count, line in enumerate(sys.stdin):
        # SILENCE
        if count == LOUD_PUZZLES:
            print = lambda *values, **options: None
        real_stdout.write(f"{FUNCTION(json.loads(line))}\n")
        real_stdout.flush()


START
if __name__ == "__main__":
    if sys.stdin.isatty():
        print("NOT_JUDGED")
    else:
        answer_the_judge()
