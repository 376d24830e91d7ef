// SELF_TEST
async function tryThePuzzles() {
  const { inflateSync } = await import("node:zlib");
  const vm = await import("node:vm");
  const tests = inflateSync(Buffer.from(PACKED_PUZZLES, "base64")).toString().split("\n");
  // Only code that is run in this way can be stopped when it hangs.
  const script = new vm.Script("run()");
  const context = vm.createContext();
  for (const test of tests) {
    const [line, right, why] = test.split("\t");
    const printed = [];
    process.stdout.write = (text) => printed.push(text);
    context.run = () => String(FUNCTION(JSON.parse(line)));
    const ask = () => script.runInContext(context, { timeout: SECONDS * 1000, displayErrors: false });
    const fault = faultOf(ask, right, why);
    if (fault) {
      const lines = printed.join("").trimEnd().split("\n").slice(-8);
      const shown = printed.length ? [JUDGE_SAYS.printed, ...lines.map((it) => "  | " + it)] : [];
      const [sentence, verdict] = fault;
      const wrapped = sentence.replace(/(.{1,80})( |$)/g, "$1\n").trimEnd();
      writeToStdout([asCode(line), ...shown, wrapped, verdict].join("\n") + "\n");
      process.exitCode = 1;
      return;
    }
  }
  writeToStdout(JUDGE_SAYS.passed + "\n");
}

function faultOf(ask, right, why) {
  let answer;
  try {
    answer = ask();
  } catch (error) {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return JUDGE_SAYS.timeout;
    console.log(String(error?.stack ?? error).split("\n").slice(0, 2).join("\n"));
    return JUDGE_SAYS.crash;
  }
  const said = answer === "1" ? "true" : answer === "0" ? "false" : answer.toLowerCase();
  if (said === "true" || said === "false") return said === right ? null : [why, JUDGE_SAYS.wrong];
  const [sentence, verdict] = ["undefined", "null"].includes(answer) ? JUDGE_SAYS.nothing : JUDGE_SAYS.other;
  return [sentence.replace("{}", () => answer.slice(0, 200)), verdict];
}

function asCode(line) {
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
