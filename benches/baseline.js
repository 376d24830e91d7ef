// What `rulebench check sudoku` is measured against: a validator for lines of 81 cells, written with care for speed.
// It reads standard input and prints true or false for each line.
"use strict";

const NEWLINE = 10;
const ZERO = 48;

function isValid(bytes, start, columns, boxes) {
  columns.fill(0);
  boxes.fill(0);
  for (let row = 0; row < 9; row++) {
    let inRow = 0;
    for (let column = 0; column < 9; column++) {
      const digit = bytes[start + 9 * row + column] - ZERO;
      if (digit <= 0) continue;
      const bit = 1 << digit;
      const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
      if ((inRow | columns[column] | boxes[box]) & bit) return false;
      inRow |= bit;
      columns[column] |= bit;
      boxes[box] |= bit;
    }
  }
  return true;
}

const bytes = require("fs").readFileSync(0);
const [columns, boxes] = [new Uint16Array(9), new Uint16Array(9)];
const verdicts = [];
for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
  verdicts.push(isValid(bytes, start, columns, boxes));
}
console.log(verdicts.join("\n"));
