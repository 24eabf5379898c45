## A group's ladder, which lists its players by rating, and one player's ratings

ratings-ladder-empty = Nobody here has played a rated game of this kind yet.
ratings-rating = Rating
ratings-games = Games
ratings-hidden = The host has hidden ratings.
ratings-last-games = The graph has the last { $count } games.
# This and the next two each stand over a number of games.
ratings-won = Won
ratings-drawn = Drawn
ratings-lost = Lost
ratings-variant = Variant
ratings-graph = The rating went from { $start } to { $end }. Its lowest was { $lowest }, and its highest { $highest }.
