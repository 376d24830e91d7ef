function isValid(board) {
  // NOTE(seen)
  const seen = new Set();
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const digit = board[r][c];
      if (digit === ".") {
        continue;
      }
      // NOTE(box)
      const box = 3 * Math.floor(r / 3) + Math.floor(c / 3);
      for (const key of [digit + " in row " + r, digit + " in column " + c, digit + " in box " + box]) {
        if (seen.has(key)) {
          return false;
        }
        seen.add(key);
      }
    }
  }
  return true;
}
