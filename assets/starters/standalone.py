import json
import sys

# REDIRECTION
real_stdout, sys.stdout = sys.stdout, sys.stderr


PUZZLE_PART


# SELF_TEST
def try_the_puzzles():
    import base64, textwrap, zlib

    if hasattr(real_stdout, "reconfigure"):
        real_stdout.reconfigure(encoding="utf-8")
    tests = zlib.decompress(base64.b64decode(PACKED_PUZZLES)).decode("utf-8").split("\n")
    for count, test in enumerate(tests):
        fault, printed = fault_on(test)
        if fault and count > 0 and fault_on(tests[count - 1])[0]:
            test, fault, printed = tests[count - 1], JUDGE_SAYS["state"], ""
        if fault:
            lines = printed.splitlines()[-8:]
            shown = [JUDGE_SAYS["printed"], *("  | " + it for it in lines)] if lines else []
            sentence, verdict = fault
            print(as_code(test), *shown, textwrap.fill(sentence, 80), verdict, sep="\n", file=real_stdout)
            sys.exit(1)
    print(JUDGE_SAYS["passed"], file=real_stdout)


def fault_on(test):
    import _thread, io, threading, traceback

    line, right, why = test.split("\t")
    printed = sys.stdout = io.StringIO()
    alarm = threading.Timer(SECONDS, _thread.interrupt_main)
    alarm.start()
    try:
        fault = fault_in(str(FUNCTION(json.loads(line))), right, why)
    except KeyboardInterrupt:
        fault = JUDGE_SAYS["timeout"]
    except (Exception, SystemExit) as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=printed)
        fault = JUDGE_SAYS["crash"]
    alarm.cancel()
    sys.stdout = sys.stderr
    return fault, printed.getvalue()


def fault_in(answer, right, why):
    said = {"1": "true", "0": "false"}.get(answer, answer.lower())
    if said in ("true", "false"):
        return None if said == right else [why, JUDGE_SAYS["wrong"]]
    sentence, verdict = JUDGE_SAYS["nothing" if answer == "None" else "other"]
    return [sentence.replace("{}", answer[:200]), verdict]


def as_code(test):
    line = test.split("\t")[0]
    rows = json.loads(line)
    if '"' not in line or len(rows) > 12:
        return "PARAMETER = " + line
    return "PARAMETER = [\n" + "".join(f"    {json.dumps(row)},\n" for row in rows) + "]"


JUDGE_SAYS = SENTENCES

# PACKING
PACKED_PUZZLES = """
PACKED_TEXT
"""

if __name__ == "__main__":
    import os

    if os.environ.get("RULEBENCH_JUDGE") == "1":
        answer_the_judge()
    else:
        try_the_puzzles()
