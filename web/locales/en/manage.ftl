## Running a tournament: making it, and its settings

# The name that is offered for a new tournament.
manage-usual-name = Tournament, { $date }
manage-make = Make the tournament
manage-only-organisers = Only an organiser can make a tournament.
manage-group = Group
# No group.
manage-no-group = None
# How players are paired: Swiss, knockout and so on.
manage-system = System
manage-about-swiss = Everyone plays every round, against someone with a similar score. Latecomers can join.
manage-about-round-robin = Everyone plays everyone once. It suits up to about eight players.
manage-about-double-round-robin = Everyone plays everyone twice, once from each side.
manage-about-knockout = Whoever loses is out, until one is left.
manage-about-arena = Whoever finishes a game soon gets another, until time is up.
# Both are numbers of points.
manage-scoring = { $win } for a win, { $draw } for a draw
manage-after-draw = After a draw
manage-draw-replay = They play again
manage-draw-higher-seed = The higher seed goes through
manage-draw-black = Black goes through
manage-allow-takeback = Players may take moves back
manage-allow-abort = Players may abort a game
manage-allow-time = Players may give each other time
# Chess, or snakes and ladders.
manage-game = Game
manage-more-options = More options
manage-tiebreaks = Tie-breaks
manage-usual-tiebreaks = The usual ones
# No tie-breaks.
manage-no-tiebreaks = None
manage-rounds = Rounds
manage-minutes = Length in minutes
# One of the next two follows.
manage-played-on = Games are played on
manage-screens = Screens
manage-real-boards = Real boards
manage-real-boards-hint = You tap the results in. Nobody else needs a device.
manage-screens-hint = You can still make any board a real one.
# A time follows, or the next message.
manage-no-show = A player who makes no first move loses after
manage-no-limit = No limit
manage-open = Players may join by a link
manage-auto = Rounds after the first start by themselves
manage-pause = Pause between games
# No pause.
manage-no-pause = None
manage-this-tournament = This tournament
manage-change-settings = Change the settings
manage-take-back = Take back round { $round }
manage-take-back-title = Take back round { $round }?
manage-take-back-text = Its pairings are discarded. You can then pair it again, as for a latecomer.
manage-take-back-yes = Take it back
manage-end = End the tournament
manage-end-title = End { $name } now?
manage-end-text = No more rounds are paired. Games that are running still count.
manage-end-yes = End it
manage-delete = Delete the tournament
manage-delete-text = Its pairings and results are lost for good.
manage-delete-rated-text = Its pairings and results are lost for good, and no longer count for ratings.

## Importing a tournament from FIDE's report file

manage-import-file = Import a TRF file
manage-import-title = Import a tournament
manage-import-text = The file gives the players and the results. Choose how play goes on.
manage-import-rounds = Rounds in all
manage-import-as-file = As the file says
manage-import-real = Every game is on a real board
manage-import-rated = The rounds to come are rated
manage-import = Import
manage-imported = Imported
manage-imported-rounds = Rounds so far: { $count }
manage-imported-matched = Players with an account of the same name: { $count }
manage-imported-unmatched = Players without one, who play on real boards: { $count }
manage-imported-open = Open the tournament

## Who plays. The organiser ticks a box for each. "They" is one player, unless the message is about names.

manage-withdrawn = Withdrawn
manage-bye-in-round = Bye in round { $round }
manage-withdraw-title = Withdraw { $name }?
manage-withdraw-text = They keep their points and their present game. Tick them again if they come back.
manage-withdraw-forfeit-text = They lose their games to come by forfeit.
manage-withdraw-yes = Withdraw
# Opens the player's details.
manage-change-entrant = Change { $name }
manage-tick-online = Tick all online
manage-tick-shown = Tick all shown
manage-tick-all = Tick all
# The name of a list of players follows.
manage-source = Tick who is here from
manage-someone-else = Add someone else
manage-no-entries = Nobody can join a round robin or a knockout that has begun.
manage-all-players = All your players
manage-players-of = Players of { $tournament }
manage-bare-names = Names without an account, one to a line
manage-bare-names-hint = They play on real boards, and need no device.
manage-bare-names-unrated = Their games are not rated.
manage-add-names = Add names
manage-names-twice = Already on the list: { $names }. For a second person, add an initial.
manage-names-added =
    { $count ->
        [one] { $count } name was added.
       *[other] { $count } names were added.
    }
manage-account = Another player or a bot, by name
# Enters the player in the tournament.
manage-enter = Enter
manage-entered = { $name } was entered.
manage-joining = Joining by link
manage-joining-hint = Players enter by themselves, from a link or their home screen.
manage-link = Link to this tournament
manage-byes = Byes
manage-byes-text = A bye is for a round that they will miss, or have missed.
# $bye is such as "Half-point bye".
manage-bye-given = Round { $round }: { $bye }
manage-bye-take-back = Take back the bye in round { $round }
# A round follows.
manage-bye-in = Bye in
# One of the next three follows.
manage-bye-worth = Worth
manage-bye-half = Half a point
manage-bye-zero = No points
manage-bye-full = A full point
manage-bye-give = Give the bye
manage-rating = Rating, for seeding
manage-real-board-hint = From the next round on, their games are on a real board.
manage-remove = Remove from the tournament
manage-remove-title = Remove { $name }?
manage-remove-text = Only someone who was never paired can be removed.

## Pairing and starting rounds

manage-next-step = Next step
manage-paired = Round { $round } is paired. Check the boards, then start it.
manage-too-few = Enter at least two players.
# $count is 2 or more.
manage-here = { $count } players are here.
manage-stalled = The next round cannot start by itself. Try to pair it, and see why.
manage-round-done = Round { $round } has all its results.
manage-replays = Those who drew play again.
manage-unfinished =
    { $count ->
        [one] { $count } board has no result.
       *[other] { $count } boards have no result.
    }
manage-look-earlier = Look in the earlier rounds too.
manage-playing =
    { $count ->
        [one] { $count } game is being played.
       *[other] { $count } games are being played.
    }
manage-tap-real-winner = For a real board, tap the winner's name.
manage-tap-winner = Tap the winner's name.
manage-discard = Discard
manage-discard-title = Discard the pairings of round { $round }?
manage-discard-text = Any swaps are lost. You can then pair the round again.
manage-print-standings = Print the standings
manage-start-arena = Start the arena
manage-start-round = Start round { $round }
manage-pair = Pair next round
manage-draft-lost = The pairings were discarded after a change. Pair the round again.
manage-pair-anyway = Pair anyway, even if some meet again
# This and the next say where a board's game is played.
manage-real-for-board = Real board for board { $board }
manage-screen-for-board = Screen for board { $board }
manage-swap-sides = Tap both names of a board to swap their sides.
manage-swap = Tap two names to swap them.
# This quotes tournament-screen.
manage-make-real = Tap Screen to make a board a real one.
manage-some-offline = Some players are offline, and will not see their games. Let them sign in, give them a real board, or untick them under Players.

## Entering results

manage-won = { $name } won
manage-absent = { $name } did not come
manage-both-absent = Neither came
# $result is manage-won or game-drawn.
manage-result-entered = { $result }. To correct that, look in round { $round }.
manage-draw-on-board = Draw on board { $board }
manage-change-board = Change board { $board }
# Hides a message.
manage-dismiss = Dismiss
manage-still-playing = They are still playing. Any choice here stops their game.
manage-standings-change = The standings will change. Later rounds stay as they were paired.
manage-move-to-real = Move to a real board
manage-clear-result = Clear the result
manage-result-stale = This board got another result meanwhile, so yours was not saved.
manage-result-not-saved = The result of board { $board } in round { $round } was not saved.
