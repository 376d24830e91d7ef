TASK

function FUNCTION(PARAMETER) {
  // YOUR_CODE
  return true;
}

// PLUMBING
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    console.log(String(FUNCTION(JSON.parse(line))));
  });
});
