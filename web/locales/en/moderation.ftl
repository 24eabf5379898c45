## What a player can do about a chat message. "They" is its one author.

moderation-problem = Is this message a problem?
moderation-report = Report it
moderation-reported = Reported
moderation-report-text = An organiser sees the message, and that you reported it.
moderation-report-thanks = Thank you. An organiser can now read it.
moderation-hide = Mute this player
moderation-hide-text = You stop seeing their messages in every game. They are not told.
moderation-hidden = You will not see messages from { $name }.
moderation-nobody-muted = You have not muted anyone.
moderation-unmute-named = Unmute { $name }
moderation-unmute = Unmute

## Chat as organisers read it

moderation-a-game = A game
moderation-remove-title = Remove this message?
moderation-remove-text = It disappears for everyone, and cannot be brought back.
moderation-remove = Remove
moderation-mute-title = Mute { $name }?
moderation-mute-text = They cannot chat in any game until you unmute them in the list of players.
moderation-mute-yes = Mute
moderation-muted = { $name } is muted.
moderation-reported-by = Reported by { $names }
# Closes a report, and leaves the message.
moderation-dismiss = Dismiss
moderation-mute = Mute player
moderation-reading = Reading the messages…
moderation-no-more = There are no more.
moderation-messages = Messages, newest first
# This and the next are buttons that show other messages.
moderation-newer = Newer
moderation-older = Older
moderation-no-reports = No reported messages are waiting.
moderation-no-chat = Nobody in this group has chatted yet.
