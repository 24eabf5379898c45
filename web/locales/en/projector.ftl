## A tournament on a projector, for a whole room

# The label of a choice of what to show.
projector-show = Show
projector-view-automatic = Automatic
projector-view-pairings = Pairings
projector-view-boards = Boards
projector-view-standings = Standings
projector-scan = Scan to join
projector-previous = Previous page
projector-turn = Turn pages
projector-hold = Hold this page
projector-next = Next page
projector-full-screen = Full screen
projector-page = Page { $page } of { $pages }
# This and the next three stand beside a player's name.
projector-outcome-won = Won
projector-outcome-drew = Drew
projector-outcome-lost = Lost
projector-outcome-absent = Absent
projector-board-number = Board { $board }
projector-live-boards = Live boards
projector-no-live-boards = No game is on a screen just now.
