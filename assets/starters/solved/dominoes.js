function isLegal(tiles) {
  if (hasRepeat(tiles)) {
    return false;
  }
  // NOTE(lead)
  const [a, b] = tiles[0];
  const ends = [a, b];
  if (a === b) {
    ends.push(a, a);
  }
  return fits(ends, tiles.slice(1));
}

// NOTE(repeat)
function hasRepeat(tiles) {
  const played = new Set();
  for (const [a, b] of tiles) {
    if (played.has(a + "-" + b) || played.has(b + "-" + a)) {
      return true;
    }
    played.add(a + "-" + b);
  }
  return false;
}

// NOTE(fits)
function fits(ends, tiles) {
  if (tiles.length === 0) {
    return true;
  }
  const [a, b] = tiles[0];
  // NOTE(ways)
  const ways = [[a, b]];
  if (a !== b) {
    ways.push([b, a]);
  }
  for (const [number, other] of ways) {
    if (!ends.includes(number)) {
      continue;
    }
    // NOTE(cover)
    const newEnds = ends.slice();
    newEnds[ends.indexOf(number)] = other;
    if (a === b) {
      newEnds.push(other, other);
    }
    // NOTE(back)
    if (fits(newEnds, tiles.slice(1))) {
      return true;
    }
  }
  return false;
}
