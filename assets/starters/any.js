function FUNCTION(PARAMETER) {
  // YOUR_CODE
  return true;
}

// PLUMBING
async function answerTheJudge() {
  const { createInterface } = await import("node:readline");
  let count = 0;
  createInterface({ input: process.stdin }).on("line", (line) => {
    // SILENCE
    if (count++ === LOUD_PUZZLES) {
      console.log = console.error = process.stdout.write = () => {};
    }
    writeToStdout(`${FUNCTION(JSON.parse(line))}\n`);
  });
}
