function isAligned(rows) {
  const marks = [];
  for (let r = 0; r < rows.length; r++) {
    for (let c = 0; c < rows[r].length; c++) {
      if (rows[r][c] === "#") {
        marks.push(bands(r, c));
      }
    }
  }
  // NOTE(agree)
  const [first, second] = marks;
  return first[0] === second[0] || first[1] === second[1] || first[2] === second[2];
}

// NOTE(bands)
function bands(r, c) {
  const horizontal = r;
  // NOTE(halve)
  const rising = Math.floor((r + c) / 2);
  // NOTE(down)
  const falling = Math.floor((c - r + 1) / 2);
  return [horizontal, rising, falling];
}
