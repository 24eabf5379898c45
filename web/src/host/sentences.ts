/** The words for each action of the log (docs/host-api.md). Log.tsx fills in what is in braces. */

/** A key with the entry's detail after the action comes before the action alone. */
const SENTENCES = new Map(
  Object.entries({
    host_claimed: "{player} became the host.",
    "setting_on chat": "{actor} turned chat on.",
    "setting_off chat": "{actor} turned chat off.",
    "setting_on engine": "{actor} turned the analysis engine on.",
    "setting_off engine": "{actor} turned the analysis engine off.",
    "setting_on sign_ups": "{actor} turned sign-ups on.",
    "setting_off sign_ups": "{actor} turned sign-ups off.",
    "setting_on ratings": "{actor} made ratings visible.",
    "setting_off ratings": "{actor} hid ratings.",
    backup_made: "{actor} downloaded a backup.",
    "players_enrolled 1": "{actor} made a new player.",
    players_enrolled: "{actor} made {detail} new players.",
    "codes_renewed 1": "{actor} made a new card.",
    codes_renewed: "{actor} made {detail} new cards.",
    player_renamed: "{actor} renamed {player}.",
    "role_set host": "{actor} made {player} a host.",
    "role_set organiser": "{actor} made {player} an organiser.",
    "role_set player": "{actor} made {player} an ordinary player.",
    role_set: "{actor} changed the role of {player}.",
    player_muted: "{actor} muted {player}.",
    player_unmuted: "{actor} let {player} chat again.",
    player_blocked: "{actor} blocked {player}.",
    player_unblocked: "{actor} unblocked {player}.",
    player_erased: "{actor} erased a player.",
    code_renewed: "{actor} made a new card for {player}.",
    player_signed_out: "{actor} made a new card for {player}, and signed out their devices.",
    game_ended: "{actor} ended {game} with no result.",
    "game_adjudicated draw": "{actor} declared {game} drawn.",
    game_adjudicated: "{actor} declared {player} the winner of {game}.",
    time_added: "{actor} added {detail} seconds in {game}.",
    line_removed: "{actor} removed a line by {player} from the chat of {game}.",
    report_dismissed: "{actor} dismissed a report of a line by {player} in {game}.",
  }),
);

export const sentenceOf = ({ action, detail }: { action: string; detail: string | null }) =>
  SENTENCES.get(`${action} ${detail ?? ""}`) ?? SENTENCES.get(action) ?? "{actor}: {action}";
