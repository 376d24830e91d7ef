var g = new Tile[]{new Tile(6, 6), new Tile(6, 5), new Tile(12, 0)};
