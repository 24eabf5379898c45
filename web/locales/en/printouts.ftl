## A tournament on paper, and its files

printout-heading = Show, print and export
printout-projector = Projector
printout-print-pairings = Print pairings
printout-print-standings = Print standings
printout-print-crosstable = Print crosstable
printout-csv = Spreadsheet (CSV)
printout-pgn = Games (PGN)
# TRF is FIDE's format for a tournament's report.
printout-trf = Report file (TRF)
printout-back = Back to the tournament
# $heading is such as "Standings".
printout-title = { $tournament }: { $heading }
# The order of the lines on a sheet.
printout-order = Order
printout-by-board = By board
printout-by-name = By name
printout-standings-during = Standings during round { $round }
printout-standings-after = Standings after round { $round }
# The table of everyone's results, round by round.
printout-crosstable = Crosstable
printout-pairings-by-board = Pairings by board
printout-pairings-by-name = Pairings by name
# The heading of a column that says White or Black.
printout-plays = Plays
printout-opponent = Opponent
# Short for "number".
printout-number = No.
printout-results = Results
# The letters and signs are the same in every language.
printout-crosstable-key = 4w1 is a win with White against No. 4, 4b½ a draw with Black, and 4b0 a loss. + and − are a win and a loss by forfeit, and * is unfinished. U is the bye for an odd number of players. F, H and Z are byes for a full point, half a point and none.
