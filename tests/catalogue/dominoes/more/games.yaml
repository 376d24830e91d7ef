games:
  - name: Anna
    tiles: [6-6, 6-5]
  - name: Ben
    tiles: [4-4, 4-2]
