# "ltr" for a language that is written from left to right, and "rtl" for right to left.
text-direction = ltr

## Words that many screens share

cancel = Cancel
close = Close
save = Save
delete = Delete
rename = Rename
copy = Copy
print = Print
back = Back
done = Done
# The label of a field: the name of a group, a tournament, a study or the like.
name = Name
# The label of a field, or the heading of a column, with a person's name.
person-name = Name
try-again = Try again
back-to-start = Back to the start
loading = Loading…
# The side in a game of chess.
white = White
black = Black

## How long ago

ago-now = just now
ago-minutes = { $count } min ago
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

## Words that many screens share

accept = Accept
decline = Decline
add = Add
show-more = Show more
# Shown while a list is being fetched.
looking = Looking…
# Stands in for the name of a player who has been erased.
former-player = A former player
# Stands in for a name that is not known.
someone = Someone
