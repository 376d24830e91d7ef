# SELF_TEST
def try_the_puzzles():
    import base64, io, textwrap, zlib

    if hasattr(real_stdout, "reconfigure"):
        real_stdout.reconfigure(encoding="utf-8")
    tests = zlib.decompress(base64.b64decode(PACKED_PUZZLES)).decode("utf-8").split("\n")
    for test in tests:
        line, right, why = test.split("\t")
        printed = sys.stdout = io.StringIO()
        fault = fault_on(line, right, why)
        sys.stdout = sys.stderr
        if fault:
            lines = printed.getvalue().splitlines()[-8:]
            shown = [JUDGE_SAYS["printed"], *("  | " + it for it in lines)] if lines else []
            sentence, verdict = fault
            print(as_code(line), *shown, textwrap.fill(sentence, 80), verdict, sep="\n", file=real_stdout)
            sys.exit(1)
    print(JUDGE_SAYS["passed"], file=real_stdout)


def fault_on(line, right, why):
    import _thread, threading, traceback

    alarm = threading.Timer(SECONDS, _thread.interrupt_main)
    alarm.start()
    try:
        answer = str(FUNCTION(json.loads(line)))
    except KeyboardInterrupt:
        return JUDGE_SAYS["timeout"]
    except (Exception, SystemExit) as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=sys.stdout)
        return JUDGE_SAYS["crash"]
    finally:
        alarm.cancel()
    said = {"1": "true", "0": "false"}.get(answer, answer.lower())
    if said in ("true", "false"):
        return None if said == right else [why, JUDGE_SAYS["wrong"]]
    sentence, verdict = JUDGE_SAYS["nothing" if answer == "None" else "other"]
    return [sentence.replace("{}", answer[:200]), verdict]


def as_code(line):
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
