## A lesson, on a child's screen

lesson-title = Lesson
lesson-showing = Your teacher is showing a board.
# A button that opens the teacher's board.
lesson-look = Look
lesson-wait = Wait for your teacher.
lesson-leave = Leave the lesson
lesson-none = No lesson just now
lesson-none-text = Your teacher's board opens by itself when the next one begins.
lesson-game-started = Your game in the lesson has started.
lesson-game-waits = You have a game in the lesson.
lesson-go-to-game = Go to the game
# $text is what the teacher wrote.
lesson-hint = Your teacher says: { $text }
lesson-hint-drawn = Your teacher has drawn a hint on the board.

## The teacher's board. $name is a group's.

# A button that puts the teacher's board on every child's screen.
lesson-follow-me = Follow me
lesson-who-follows = Which group follows you?
lesson-followed = { $name } sees your board.
# Stops showing the board.
lesson-stop = Stop
lesson-board-unsent = The group has not got this position yet. Still trying…
error-presentation-over = The group no longer follows this board.

## Giving everyone a game

lesson-everyone-play = Everyone play this
lesson-new-games = New games
lesson-group = Group
# The label of the choice between chess and the games for beginners.
lesson-game = Game
# A choice of opponent: the children are paired.
lesson-each-other = Each other
lesson-odd-one = Whoever is left over plays the computer.
# The choices are White and Black.
lesson-side = Their side against the computer
lesson-clock = Clock
lesson-present =
    { $count ->
        [one] { $count } member is online.
       *[other] { $count } members are online.
    }
lesson-replaces-games = The lesson's games that are still running will end with no result.
lesson-start-games = Start the games
lesson-end-and-start = End them and start new games
error-nobody-present = No member of the group is online and free to play.
error-round-over = Those games have been ended.

## The teacher's screen of a lesson

lesson-not-yours = This screen is for the group's organisers.
lesson-how = “Follow me” puts your board on every member's screen. “New games” gives a game to everyone who is online. You can also do both from any study.
# $name is a group's.
lesson-playing = { $name } is playing.
lesson-see-boards = See the boards
lesson-boards = Boards
lesson-tap-board = Tap a board to send a hint.
# $names is a list of one or more children.
lesson-latecomers = Without a game: { $names }
lesson-add-latecomers = Add latecomers
# Ends the children's games, and opens the teacher's board on their screens.
lesson-call-back = Call everyone back
lesson-call-back-question = Call everyone back?
lesson-end = End the lesson
lesson-end-question = End the lesson?
lesson-ending-text = Games that are still running end with no result.
lesson-end-games = End the games

## A hint. $name is a child's.

lesson-open-game = Open the game
# The choices are the two players' names.
lesson-hint-for = Hint for
lesson-hint-words = Words (optional)
lesson-hint-send = Send the hint to { $name }
lesson-hint-sent = Only { $name } sees the hint, until the next move.
lesson-hint-remove = Take the hint away
error-no-lesson-game = That game is over.
