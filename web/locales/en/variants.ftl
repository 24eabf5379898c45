## Each variant of chess has a title, its rules in brief and, perhaps, words for how its own rule
## ended a game. A host's own variants keep the words of their file.

variant-title-standard = Standard
variant-title-chess960 = Chess960
variant-rules-chess960 = Standard chess with the first rank shuffled. Castling puts king and rook on their usual squares.
variant-title-antichess = Antichess
variant-rules-antichess = Lose all your pieces, or have no move, to win. You must capture if you can, and the king is an ordinary piece.
variant-end-antichess = No move left to play
variant-title-atomic = Atomic
variant-rules-atomic = A capture blows up both pieces, and all but pawns on the squares around. Blow up the enemy king, or checkmate it, to win.
variant-end-atomic = The king was blown up
variant-title-crazyhouse = Crazyhouse
variant-rules-crazyhouse = A piece that you capture becomes yours, to drop on an empty square instead of moving. Checkmate wins.
variant-title-horde = Horde
variant-rules-horde = White's horde has no king, and wins by checkmate. Black wins by capturing all of it.
variant-end-horde = The horde is gone
variant-title-kingOfTheHill = King of the Hill
variant-rules-kingOfTheHill = Bring your king to d4, e4, d5 or e5, or give checkmate, to win.
variant-end-kingOfTheHill = The king reached the centre
variant-title-racingKings = Racing Kings
variant-rules-racingKings = The first king to the eighth rank wins, but Black draws by arriving on the next move. No move may give check.
variant-end-racingKings = The race to the eighth rank is run
variant-title-threeCheck = Three-check
variant-rules-threeCheck = Give check three times, or give checkmate, to win.
variant-end-threeCheck = Three checks
