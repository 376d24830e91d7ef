game = [(6, 6), (6, 5), (12, 0)]
print(game)
