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
