// REDIRECTION
const writeToStdout = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

PUZZLE_PART

if (process.stdin.isTTY) {
  console.log("NOT_JUDGED");
} else {
  answerTheJudge();
}
