## Lists of homework

homework-title = Homework
homework-all = All homework
# The button and the screen on which exercises are chosen, for a group or for oneself.
homework-new = New exercises
homework-none = There is no homework yet.
# Exercises that a player has chosen for themselves.
homework-practice = Practice
homework-due = Due { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
# $done of $count exercises.
homework-progress = { $done } of { $count } done
homework-sign-in = Sign in to see your homework.
homework-missing = No such homework
homework-missing-advice = It was deleted, or you are not in its group.

## Solving. Children read these, so keep them short and simple

homework-exercises = Exercises
homework-exercise = Exercise { $number }
# $side is white or black.
homework-task-mate =
    { $side ->
        [white] White
       *[black] Black
    } mates in { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }
homework-task-move =
    { $side ->
        [white] Find the best move for White.
       *[black] Find the best move for Black.
    }
homework-verdict-right = That is right! Keep going.
homework-verdict-wrong = That is not it. Try again.
homework-verdict-wrong-again = You have tried that one. Try another move.
homework-verdict-solved = Solved. Well done!
homework-verdict-shown = This is the solution.
homework-hint = Hint
homework-hint-square = Move the piece on { $square }.
# $piece is the piece's name, already translated.
homework-hint-drop = Take this from your pocket: { $piece }
homework-show-solution = Show the solution
homework-next = Next exercise
homework-all-done = You have finished every exercise!
homework-waiting = Waiting for the server…

## How far a player has come with one exercise

homework-result-solved = Solved at once
homework-result-retried = Solved after tries
homework-result-hinted = Solved with a hint
homework-result-shown = Solution shown
homework-result-started = Started
homework-result-new = Not yet
# $result is one of the messages above.
homework-wrong-moves =
    { $count ->
        [one] { $result } ({ $count } wrong move)
       *[other] { $result } ({ $count } wrong moves)
    }

## The teacher's screen

homework-results = Results
# A column with the number of exercises that each child has solved.
homework-solved = Solved
# A row with the number of children who have solved each exercise.
homework-solved-by = Solved by
# $done of the group's $count members have finished every exercise.
homework-finishers = Finished: { $done } of { $count }
homework-no-members = This group has no members yet.
homework-left-out =
    { $count ->
        [one] This chapter was left out, as it has no move to find: { $names }.
       *[other] These chapters were left out, as they have no move to find: { $names }.
    }
homework-try = Try it yourself
homework-csv = Results as CSV
homework-settings = Change or delete
homework-due-field = Due date
homework-delete-question = Delete { $name }?
homework-delete-warning = Its exercises and all their results go for good. The study stays.

## Printouts

homework-print-worksheet = Worksheet
homework-print-answers = Answers
homework-print-sheets = A sheet for each child
homework-with-diagrams = Add the exercises that are not solved
homework-solved-count = Exercises solved: { $done } of { $count }

## Giving homework

homework-source = Take the exercises from
homework-source-study = A study
homework-source-first-set = The first set
homework-source-file = A puzzle file
# The name of the study that holds the first set.
homework-first-set = First mates, forks and pins
homework-first-set-about = The basic mates, forks and pins, with the easy ones first. They become a study of yours, from which you then choose.
homework-file-about = Choose a CSV file in the format of Lichess’s puzzle database, or that database as it was downloaded. Of a large file, the first 2 MB are searched.
homework-choose-file = Choose a file
# The name of a study that is made from a puzzle file.
homework-puzzles = Puzzles
homework-how-many = How many
# The label of a number: the puzzles to pass over, such as those that were given last week.
homework-offset = Skip the first
homework-lowest-rating = Lowest rating
homework-highest-rating = Highest rating
homework-make-study = Make the study
homework-rows-skipped =
    { $count ->
        [one] A faulty puzzle in line { $line } was left out.
       *[other] { $count } faulty puzzles were left out, the first in line { $line }.
    }
homework-all-chapters = All chapters
homework-no-moves = { $chapter } has no moves, so it is left out.
homework-open-study = Open the study
# The label of a choice among the groups.
homework-for = For
homework-for-myself = Myself, as practice
homework-study-shared = This study is shared with the group, so its members can read the solutions there.
homework-give =
    { $count ->
        [one] Give { $count } exercise
       *[other] Give { $count } exercises
    }
homework-practise = Practise
error-no-exercises = None of these chapters has a move to find. Play the solution on each chapter’s board first.
error-too-much-homework = There is no room for more exercises. Delete some old ones first.

## The themes of puzzles, in the words of chess players

homework-theme = Theme
homework-any-theme = Any theme
homework-theme-mate-in-one = Mate in one
homework-theme-mate-in-two = Mate in two
homework-theme-fork = Fork
homework-theme-pin = Pin
homework-theme-skewer = Skewer
homework-theme-hanging-piece = Hanging piece
homework-theme-discovered-attack = Discovered attack
homework-theme-endgame = Endgame
