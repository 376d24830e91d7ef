- by: N
  tile: 6-6
- by: E
  tile: 6-5
- by: S
  tile: 12-0
