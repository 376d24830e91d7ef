import json
import os
import sys

# OWN_PRINTS
real_stdout = sys.stdout
if os.environ.get("RULEBENCH_JUDGE") == "1":
    sys.stdout = sys.stderr


def input(prompt=""):
    raise EOFError("NO_INPUT")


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
            lines = printed[-2000:].splitlines()[-8:]
            shown = [JUDGE_SAYS["printed"], *("  | " + it for it in lines)] if lines else []
            sentence, verdict = fault
            print(as_code(test), *shown, textwrap.fill(sentence, 80), verdict, sep="\n", file=real_stdout)
            sys.exit(1)
    print(JUDGE_SAYS["passed"], file=real_stdout)


def fault_on(test):
    import io, traceback

    line, right, why = test.split("\t")
    printed = sys.stdout = io.StringIO()
    sys.stdin = io.StringIO()
    fault = None

    def attempt():
        nonlocal fault
        try:
            fault = fault_in(f"{FUNCTION(json.loads(line))}", right, why)
        except TimeIsUp:
            pass
        except BaseException as error:
            traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=printed)
            fault = JUDGE_SAYS["crash"]

    return (fault if ends_in_time(attempt) else JUDGE_SAYS["timeout"]), printed.getvalue()


class TimeIsUp(BaseException):
    pass


# OWN_THREAD
def ends_in_time(work):
    import faulthandler, threading

    # LAST_RESORT
    if sys.stderr is sys.__stderr__ is not None:
        faulthandler.dump_traceback_later(SECONDS + 2, exit=True)
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
        thread.join(SECONDS)
        return not thread.is_alive()
    finally:
        faulthandler.cancel_dump_traceback_later()
        interrupt_thread(thread)


def interrupt_thread(thread):
    import builtins, threading, time

    global print
    for _ in range(20):
        if thread.ident not in sys._current_frames():
            return
        import ctypes

        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), ctypes.py_object(TimeIsUp))
        time.sleep(0.01)

    # MUTING
    def print(*values, **options):
        if threading.current_thread() is not thread:
            builtins.print(*values, **options)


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

if __name__ == "__main__" and os.environ.get("RULEBENCH_JUDGE") == "1":
    answer_the_judge()
elif __name__ == "__main__":
    real_stdin = sys.stdin
    try:
        try_the_puzzles()
    finally:
        # PUTTING_BACK
        sys.stdin, sys.stdout = real_stdin, real_stdout
        del input
