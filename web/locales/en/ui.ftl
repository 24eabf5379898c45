screen-not-loaded = This screen could not be loaded. Check your connection.
file-empty = The file { $name } is empty.
file-not-text = The file { $name } is not plain text. Unpack it, or save it as UTF-8.
copied = Copied.
copy-by-hand = Copy the selected text.
share-qr-code = The link as a QR code
share-local-only = This link works on this computer alone. For other devices, start the server with { $option }.
action-too-late = The game had moved on, so that came too late.

## The frame of every screen

page-broken = Something went wrong
page-broken-advice = Reload the page to carry on.
page-missing = No such page
page-missing-advice = Check the address.
# The name of the header's row of links, for screen readers.
header-tools = Tools
header-tournaments = Tournaments
header-analysis = Analysis
# The editor of boards for snakes and ladders.
header-editor = Snakes and ladders editor
# A link to the screens of organisers: teachers and coaches.
header-organise = Organise
header-sound-off = Turn sound off
header-sound-on = Turn sound on
header-light = Use the light theme
header-dark = Use the dark theme
sign-in = Sign in
trouble-reconnecting = Reconnecting…
trouble-storage = The server cannot save moves just now. Clocks are stopped.
# $game is the link trouble-unsent-game.
trouble-unsent = A move in { $game } is not sent yet.
trouble-unsent-game = your game

## About

about = About
about-title = About Plyboard { $version }
about-summary = A referee for chess, its variants, and snakes and ladders. It is free software under the MIT licence. This page talks to this server alone: it has no trackers and sets no cookies.
# Keys of the keyboard.
about-keys = Keys
about-key-home-end = Home, End
about-key-tab = Tab
about-key-escape = Esc
about-key-space = Space
about-step = Step through the moves
about-first-last = Go to the first or last position
about-variation = Change variation, on the analysis board
about-flip = Flip the board
about-type = Type a move, such as Nf3, e2e4 or O-O
about-board = Reach the board; then arrows choose a square, and Enter picks up or puts down
about-put-back = Put a piece back, or cancel a premove
about-roll = Roll the die
about-credits = Credits
about-pieces = Chess pieces
# $pieces is the link about-pieces.
about-pieces-credit = { $pieces } by Cburnett and Rfc1394, modified by Stefan Haack, under { $licence }
about-library = { $library } by { $authors } ({ $licence })
about-translations = Every language but English is model-translated, and may have mistakes.
about-licences = Licence texts
about-api = The API
