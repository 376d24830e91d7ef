// REDIRECTION
const writeToStdout = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

PUZZLE_PART

// SELF_TEST
async function tryThePuzzles() {
  const { inflateSync } = await import("node:zlib");
  const vm = await import("node:vm");
  const tests = inflateSync(Buffer.from(PACKED_PUZZLES, "base64")).toString().split("\n");
  // Only code that is run in this way can be stopped when it hangs.
  const script = new vm.Script("run()");
  const context = vm.createContext();
  const inTime = (run) => {
    context.run = run;
    return script.runInContext(context, { timeout: SECONDS * 1000, displayErrors: false });
  };
  for (let [count, test] of tests.entries()) {
    let [fault, printed] = faultOn(test, inTime);
    if (fault && count > 0 && faultOn(tests[count - 1], inTime)[0]) {
      [test, fault, printed] = [tests[count - 1], JUDGE_SAYS.state, []];
    }
    if (fault) {
      const lines = printed.join("").trimEnd().split("\n").slice(-8);
      const shown = printed.length ? [JUDGE_SAYS.printed, ...lines.map((it) => "  | " + it)] : [];
      const [sentence, verdict] = fault;
      const wrapped = sentence.replace(/(.{1,80})( |$)/g, "$1\n").trimEnd();
      writeToStdout([asCode(test), ...shown, wrapped, verdict].join("\n") + "\n");
      process.exitCode = 1;
      return;
    }
  }
  writeToStdout(JUDGE_SAYS.passed + "\n");
}

function faultOn(test, inTime) {
  const [line, right, why] = test.split("\t");
  const printed = [];
  process.stdout.write = (text) => printed.push(text);
  try {
    return [faultIn(inTime(() => String(FUNCTION(JSON.parse(line)))), right, why), printed];
  } catch (error) {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return [JUDGE_SAYS.timeout, printed];
    printed.push(String(error?.stack ?? error).split("\n").slice(0, 2).join("\n"));
    return [JUDGE_SAYS.crash, printed];
  }
}

function faultIn(answer, right, why) {
  const said = answer === "1" ? "true" : answer === "0" ? "false" : answer.toLowerCase();
  if (said === "true" || said === "false") return said === right ? null : [why, JUDGE_SAYS.wrong];
  const [sentence, verdict] = answer === "undefined" ? JUDGE_SAYS.nothing : JUDGE_SAYS.other;
  return [sentence.replace("{}", () => answer.slice(0, 200)), verdict];
}

function asCode(test) {
  const [line] = test.split("\t");
  const rows = JSON.parse(line);
  if (!line.includes('"') || rows.length > 12) return `const PARAMETER = ${line};`;
  return `const PARAMETER = [\n${rows.map((row) => `  ${JSON.stringify(row)},\n`).join("")}];`;
}

const JUDGE_SAYS = SENTENCES;

// PACKING
const PACKED_PUZZLES = `
PACKED_TEXT
`;

if (process.env.RULEBENCH_JUDGE === "1") {
  answerTheJudge();
} else {
  tryThePuzzles();
}
