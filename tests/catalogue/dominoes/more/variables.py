first = [(6, 6), (6, 5)]
second = [(0, 6)]
