TASK

import json
import sys


def FUNCTION(PARAMETER):
    # YOUR_CODE
    return True


# PLUMBING
if __name__ == "__main__":
    for line in sys.stdin:
        print(FUNCTION(json.loads(line)), flush=True)
