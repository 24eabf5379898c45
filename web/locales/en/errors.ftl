### What the page says for a refusal that has a code, but no reason in reasons.ftl. In English it
### shows the server's own sentence, so all but the first are for translators.

error-no-answer = The server did not answer. Check your connection, and try again.

## $detail is the server's sentence, in English.

error-warning = The server says: { $detail }
error-unknown = That did not work. The server says: { $detail }
error-malformed = Something in the request is not right. The server says: { $detail }
error-bad-option = The game cannot be set up like that. The server says: { $detail }
error-bad-name = That name cannot be used. The server says: { $detail }
error-bad-file = The file cannot be read. The server says: { $detail }
error-syntax = That text cannot be read. The server says: { $detail }
error-illegal = That is against the rules. The server says: { $detail }
error-state = That is not possible now. The server says: { $detail }
error-not-allowed = That is not allowed here. The server says: { $detail }
error-too-large = That is too large. The server says: { $detail }
error-too-many = A limit has been reached. The server says: { $detail }
error-no-pairing = The round cannot be paired. The server says: { $detail }
error-backup-failed = The backup failed. The server says: { $detail }
error-argument = { error-malformed }
error-method = { error-malformed }
error-origin = { error-not-allowed }
error-invalid = { error-illegal }
error-limit = { error-too-large }
error-full = { error-too-many }

## Signing in, and who may do what

error-no-token = Sign in first.
error-bad-token = You are no longer signed in. Sign in again.
error-bad-code = That sign-in code is not right.
error-join-code = That join code is not right.
error-bad-secret = This link has been used or replaced, or was not copied whole.
error-name-taken = That name is taken.
error-sign-ups-off = The host has turned sign-ups off. Ask for a sign-in code.
error-player-blocked = The host has blocked this player.
error-forbidden = You may not do that. Ask an organiser or the host.
error-not-found = That does not exist, or you may not see it.
error-last-host = A server needs a host. Make another player a host first.
error-muted = An organiser has muted you.
error-chat-off = The host has turned chat off.
error-analysis-off = The host has turned analysis off.
error-ratings-off = The host has hidden ratings.
error-fair-play = The computer cannot help you until your tournament game is over.

## Games and tournaments

error-not-a-player = Only the players of this game may do that.
error-seat-taken = That seat is taken.
error-not-absent = That player does not count as absent.
error-stale = Something changed meanwhile. Look again, and try once more.
error-not-started = { reason-not-started }
error-game-over = { reason-game-over }
error-unfinished = A board has no result yet.

## The server

error-too-fast = That was too fast. Wait a moment, and try again.
error-busy = The server is busy. Try again in a moment.
error-stopping = The server is stopping.
error-storage-down = The server cannot reach its storage. Try again shortly.
error-damaged = A record that this needs is damaged.
error-use-pg-dump = This server keeps its data in PostgreSQL. Back that up with pg_dump.

## Studies

error-bad-pgn = The PGN cannot be read. The server says: { $detail }
error-bad-encoding = The file is not in that encoding.
error-chapter-too-large = A game is too large for one chapter. The server says: { $detail }
error-study-full = That does not fit in one study. Start another, or use a smaller file.
error-study-quota = You have no room for more studies. Delete one first.
error-bad-puzzles = The puzzles cannot be read. The server says: { $detail }
error-no-puzzles = No puzzle in the file fits those choices.
