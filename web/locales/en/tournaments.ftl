## Words that a tournament's screens share

tournament-system-swiss = Swiss
tournament-system-round-robin = Round robin
tournament-system-double-round-robin = Double round robin
tournament-system-knockout = Knockout
# A tournament of a fixed length, in which a player who finishes a game gets another.
tournament-system-arena = Arena
# A bye is a round without a game.
tournament-bye = Bye
tournament-bye-zero = Bye for no points
tournament-bye-half = Half-point bye
tournament-bye-full = Full-point bye
tournament-tiebreak-buchholz = Buchholz: the sum of the opponents' points
tournament-tiebreak-buchholz-cut = Buchholz without the lowest opponent
tournament-tiebreak-sonneborn-berger = Sonneborn-Berger: the points of those beaten, and half of those drawn with
tournament-tiebreak-direct = Direct encounter: the place in the games among those tied
tournament-tiebreak-wins = Rounds won
tournament-tiebreak-koya = Koya: the points won against those who scored at least half
tournament-tiebreak-performance = Performance rating
# This and the next are the sides in a game without colours: who goes first, and who second.
tournament-first = First
tournament-second = Second
# This and the next two are the states of a tournament.
tournament-not-started = Not started
tournament-finished = Finished
tournament-under-way = Under way
tournament-round-of = Round { $round } of { $rounds }
tournament-round-number = Round { $round }
tournament-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# The boards of a round, each with one game.
tournament-boards = Boards
tournament-watch = Watch
# The game is played on a board on a table, and not on a screen.
tournament-real-board = Real board
tournament-no-result = No result
# A player did not come.
tournament-no-show = No-show
# Here and in tournament-round-starts, $time is such as 1:30.
tournament-arena-ends = The arena ends in { $time }.
tournament-time-up = Time is up. The last games still count.
tournament-round-starts = Round { $round } starts in { $time }.
tournament-round-starting = Round { $round } is starting.
tournament-standings = Standings
tournament-rank = Rank
tournament-points = Points
tournament-not-found = No such tournament
tournament-not-found-ask = Check the link, or ask the organiser.
tournament-not-found-sign-in = Check the link. If it is for your class or club, sign in first.
tournament-opening = Opening the tournament…
tournament-find-name = Find a name
tournament-no-name-fits = No name here fits that.
tournament-game-started = Your tournament game has started.
tournament-nobody-entered = Nobody has entered yet.
tournament-board = Board
# The game is played on a screen, and not on a real board.
tournament-screen = Screen
tournament-nobody-paired = Nobody is paired just now.
tournament-final-standings = Final standings
tournament-pairings-draft = Pairings for round { $round }, not yet final
# Who plays whom.
tournament-pairings = Pairings
tournament-pairings-for = Pairings for round { $round }
tournament-round = Round

## Lists of tournaments

tournament-place = Place { $rank } of { $size }
tournament-sign-in = Sign in to see your tournaments.
# The heading of the tournaments that are not finished.
tournament-now = Now
tournament-none-now = No tournament is on just now.
tournament-none-finished = Finished tournaments will be kept here.
tournament-all = All tournaments

## One tournament's screen

tournament-more = More
tournament-winners = { $names } share first place.
tournament-winner = { $name } is the winner.
tournament-show-everyone = Show everyone
tournament-how-ties = How ties are broken
tournament-out-of-date = This may be out of date. Still trying…
tournament-nobody-playing = Nobody is playing just now.
tournament-no-boards = The boards will be here once round 1 is paired.
tournament-round-draft = Round { $round }, not started
tournament-playing-now = Playing now

## What a tournament tells a player, who may be a child

tournament-you-drew = You drew with { $opponent }
tournament-you-beat = You beat { $opponent }
tournament-you-won-forfeit = You won, as { $opponent } did not come
tournament-you-missed = You missed your game with { $opponent }
tournament-you-lost = You lost to { $opponent }
tournament-you-white = You have White against { $opponent }.
tournament-you-black = You have Black against { $opponent }.
tournament-you-first = You go first, against { $opponent }.
tournament-you-second = You go second, against { $opponent }.
tournament-wait-board = Your board will be shown here.
tournament-wait-game = Your game will open by itself.
tournament-next-board = Your next board will be shown here.
tournament-next-game = Your next game will open by itself.
tournament-score = Place: { $rank } of { $size }. Points: { $points }.
tournament-game-on = Your game is on
tournament-game-no-result = Your game has no result
tournament-ask-organiser = Ask the organiser.
tournament-go-to-board = Go to board { $board }
tournament-go-to-free-board = Go to a free board
tournament-tell-result = Tell the organiser the result.
tournament-game-starting = Your game is starting
tournament-came-first = You came first!
tournament-well-played = Well played!
tournament-you-left = You have left this tournament
# The player is entered in the tournament.
tournament-you-are-in = You are in
tournament-waiting-opponent = Waiting for an opponent
tournament-until-next-round = You have no game until the next round.
tournament-you-bye = You have a bye in round { $round }
tournament-knocked-out = You are out of the knockout
tournament-no-game = You have no game in round { $round }
tournament-go-to-game = Go to your game
tournament-name-or-code = Your name, or your sign-in code
# Comes back into a tournament that the player had left.
tournament-play-again = Play again
tournament-join = Join the tournament
tournament-your-part = Your part
tournament-leave = Leave the tournament
tournament-leave-title = Leave the tournament?
tournament-leave-rejoin = You can join again later.
tournament-leave-ask = To come back, ask the organiser.
tournament-leave-forfeits = You lose your games to come.
tournament-stay = Stay
