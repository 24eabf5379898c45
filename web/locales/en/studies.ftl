## A study is a named list of chapters. A chapter is one game or position, with notes.

study-title = Study
study-list = Studies
study-all = All studies
study-yours = Your studies
study-of-groups = Shared with your groups
study-explained = A study keeps games and positions with your notes. You can open it on any device, and share it.
study-choose = Choose a study
study-size =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
study-by = A study by { $name }
study-not-found = No such study
study-not-found-why = It may be private, or it may have been deleted.

## Making one

study-new = New study
study-make = Make the study
study-from-file = From a PGN file
study-save-as = Save as a study
# "Open" is the button analysis-open.
study-sign-in = Sign in to keep a study. Your notes on the analysis board stay under Open.
study-skip-faulty = Leave out the faulty games
study-skipped =
    { $count ->
        [one] { $count } faulty game was left out.
       *[other] { $count } faulty games were left out.
    }
study-guessed-encoding = The file was not in UTF-8. If its letters look wrong, save it as UTF-8 and add it again.
study-blunders-own = Make exercises of my blunders
study-blunders = Make exercises of the blunders
# The name that is offered for a study of exercises.
study-blunders-name = Blunders
study-blunders-count =
    { $count ->
        [one] This makes { $count } exercise.
       *[other] This makes { $count } exercises.
    }
# The name of such an exercise: the number of the move in the game.
study-blunder-move = Move { $number }
# A comment on the bad move in such an exercise.
study-blunder-played = This was played in the game.

## Sharing, copying and deleting

study-share = Who can see it
study-share-private = Only you
study-share-link = Anyone with the link
study-share-group = The group { $name }
study-sharing-private = Private
study-sharing-link = Shared by link
study-sharing-group = Shared with a group
# An organiser ends the sharing of a child's study.
study-withdraw = Make it private
study-withdraw-warning = Only its owner will see “{ $name }”, until they share it again.
study-link = Link to the study
study-homework = Give as homework
# Solve its chapters as exercises.
study-practise = Practise
study-copy = Save a copy
study-copy-name = Copy of { $name }
study-copied = This is your copy.
study-delete = Delete the study
study-delete-question = Delete this study?
study-whole = The whole study
study-this-chapter = This chapter

## Chapters

study-chapters = Chapters
study-chapter = Chapter
study-chapter-number = Chapter { $number }
study-no-chapters = This study has no chapters yet.
study-add-chapter = Add a chapter
# The choice is between "A position" and "PGN or FEN".
study-source = Start from
study-from-board = Use the position on the board
study-move-up = Move up
study-move-down = Move down
study-previous = Previous chapter
study-next = Next chapter
study-delete-chapter = Delete the chapter
study-delete-chapter-question = Delete this chapter?

## Saving. The first four share a row with the chapter's name on a phone, so keep them short.

study-saved = Saved
study-saving = Saving…
study-unsaved = Not saved
study-read-only = Read only
study-waiting = The server is not answering. Your changes are kept on this device, and will be saved when it answers.
study-waiting-no-room = The server is not answering, and this device's storage is full. Keep this tab open until your changes are saved.
# $reason is a whole sentence.
study-refused = The chapter “{ $name }” cannot be saved. { $reason } Undo your last change, or export the chapter.
study-has-drafts = { $name } has changes on this device that are not saved yet. Open it to save them.
study-merged = The chapter “{ $name }” was also changed somewhere else. Both sets of changes are kept.
# "Open" is the button analysis-open.
study-rescued = A chapter was deleted or replaced before your changes were saved. Your version is on the analysis board, under Open.
# "Save" is a button.
study-exploring = Your changes are not kept in this study. Press Save to keep them in one of your own.
