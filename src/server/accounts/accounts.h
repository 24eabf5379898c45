/* Players, their tokens and sign-in codes, who is online, and who may do what.
 *
 * Below, `who` is a player's id or name, and `actor` is the player who asks. */
#ifndef PLB_SERVER_ACCOUNTS_ACCOUNTS_H
#define PLB_SERVER_ACCOUNTS_ACCOUNTS_H

#include "server/accounts/groups.h"
#include "server/core/core.h"
#include "store/tables/seeks.h"

typedef struct accounts accounts;

/* `join_code` is NULL if anyone may sign up. It must outlast the module. */
accounts *accounts_open(core *owner, const char *join_code);

/* Reads the roles and groups. A server calls it before core_start(); a command need not. */
bool accounts_load(accounts *self, plb_error *error);

/* Call it once nobody holds a token. Accepts NULL. */
void accounts_close(accounts *self);

bool accounts_need_join_code(const accounts *self);

/* Whether anyone is a host or an organiser. */
bool accounts_have_organisers(const accounts *self);

/* ---- Authorization ---- */

typedef enum {
    MAY_VISIT,     /* see anything of the server beyond its description */
    MAY_TAKE_PART, /* make, join and play games, as only a player can */
    MAY_ORGANISE,  /* make groups and tournaments, as any organiser or host can */
    MAY_HOST,

    /* To a `player`, of whom only the id is needed. */
    MAY_SEE_PLAYER,
    MAY_ENTER_PLAYER,   /* in a tournament */
    MAY_MANAGE_PLAYER,  /* rename, mute, block, erase, and read their chat */
    MAY_MANAGE_ACCOUNT, /* the sign-in code, the tokens, and becoming a bot */

    /* To a `group`. */
    MAY_SEE_GROUP,
    MAY_MANAGE_GROUP,

    /* To a tournament, which has an `owner`, and may have a `group` and `entrants`. */
    MAY_SEE_EVENT,
    MAY_MANAGE_EVENT,

    /* To a study, which has an `owner`, and is shared with a `group`, `by_link` or not at all. */
    MAY_SEE_STUDY,
    MAY_EDIT_STUDY,
    MAY_SHARE_STUDY, /* in that way, if it is one's own */
    MAY_UNSHARE_STUDY,

    /* To a `game`. */
    MAY_SEE_GAME,
    MAY_REFEREE,
    MAY_JOIN,      /* sit with its creator, players and guests */
    MAY_PLAY,      /* in any seat */
    MAY_PLAY_SEAT, /* in `seat` */
    MAY_CANCEL,
    MAY_EXPORT, /* among a player's games */
    MAY_USE_PLAYERS_ROOM,
    MAY_READ_WATCHERS_ROOM
} permission;

typedef struct {
    const store_player *player;
    const store_game *game;
    int seat;
    const char *group, *owner;   /* ids. A tournament without a group has NULL or "" */
    const char *const *entrants; /* ids, with "" for one who has no account */
    size_t entrant_count;
    bool by_link;
} resource;

#define ACCOUNTS_NO_SUCH_STUDY "there is no such study"

/* The actor of the command line, who can open the database and so may do anything to players. */
extern const store_player accounts_host;

/* Whether `actor`, which is NULL for a stranger, may do this to that. Any thread may ask.
 * What the actor may not see is REFUSED_NOT_FOUND, in the words for what does not exist. */
refusal accounts_authorize(const accounts *self, const store_player *actor, permission wanted,
                           resource target);

/* The same for MAY_SEE_PLAYER and MAY_SEE_GAME, to sift lists. */
bool accounts_sees_player(const accounts *self, const store_player *actor, const char *id);
bool accounts_sees_game(const accounts *self, const store_player *actor, const store_game *game);

/* Whether a game's creator, players and guests all see each other. */
bool accounts_allow_game(const accounts *self, const store_game *game);
/* Other processes' changes to roles and groups arrive by themselves, within moments. This calls
 * `done` once all that are committed by now have, or storage has failed. */
void accounts_catch_up(accounts *self, void (*done)(void *context), void *context);

/* Delivered on each node once a role or a group has changed: a stream must then ask again. */
#define ACCOUNTS_ACCESS_TOPIC "access-known"

/* "player", "organiser" or "host". */
const char *accounts_role_name(player_role role);
bool accounts_parse_role(const char *name, player_role *role);

/* ---- Names ---- */

/* Keeps a host's engine's name from new players and from people's labels, as "Computer" and its
 * like always are. */
void accounts_reserve_name(accounts *self, const char *name);

/* As store_clean_name(), and refuses a reserved name. Any thread may ask. */
refusal accounts_clean_name(const accounts *self, const char *text, char name[STORE_NAME_SIZE],
                            plb_error *error);

/* Tidies a seat's label as store_clean_text() does, and refuses a reserved name. */
bool accounts_clean_label(const accounts *self, const char *text, char label[STORE_NAME_SIZE],
                          plb_error *error);

/* ---- Tokens ---- */

typedef struct accounts_token accounts_token;
typedef void accounts_token_done(void *context, refusal refused, accounts_token *token);

/* A token that was verified lately works even while storage is down. */
void accounts_authenticate(accounts *self, const char *secret, accounts_token_done *done,
                           void *context);

/* Hold a token to keep it beyond the call that gave it. These accept NULL. */
accounts_token *accounts_token_hold(accounts_token *token);
void accounts_token_release(accounts_token *token);

/* The player follows any change of name or flags. NULL for NULL. */
const store_player *accounts_token_player(const accounts_token *token);
const char *accounts_token_id(const accounts_token *token);
bool accounts_token_is_revoked(const accounts_token *token);

/* ---- Signing up and in ---- */

/* Each operation says which secrets it gives. The others are "". */
typedef struct {
    store_player player;
    char token[STORE_TOKEN_SIZE], token_id[STORE_ID_SIZE];
    char code[STORE_CODE_SIZE];
} credentials;

typedef void accounts_credentials_done(void *context, refusal refused, const credentials *given);

/* These give a token, and signing up a code too. `key`, `join_code` and `device` may be NULL.
 * For an hour, the same name and `key`, a secret of the client's, give the same player and code,
 * and another token. */
void accounts_sign_up(accounts *self, const char *name, const char *key, const char *join_code,
                      const char *device, accounts_credentials_done *done, void *context);
void accounts_sign_in(accounts *self, const char *code, const char *device,
                      accounts_credentials_done *done, void *context);
void accounts_add_token(accounts *self, const store_player *actor, const char *who,
                        const char *device, accounts_credentials_done *done, void *context);

/* Gives a code. With `sign_out`, it also revokes every token. */
void accounts_renew_code(accounts *self, const store_player *actor, const char *who, bool sign_out,
                         accounts_credentials_done *done, void *context);

typedef void accounts_tokens_done(void *context, refusal refused, const store_token *tokens,
                                  size_t count);

void accounts_list_tokens(accounts *self, const store_player *actor, const char *who,
                          accounts_tokens_done *done, void *context);

/* ---- Changing a player ---- */

typedef void accounts_player_done(void *context, refusal refused, const store_player *player);

/* These give the player as they were before. */
void accounts_revoke_token(accounts *self, const store_player *actor, const char *who,
                           const char *token_id, accounts_player_done *done, void *context);
void accounts_make_bot(accounts *self, const store_player *actor, const char *who,
                       accounts_player_done *done, void *context);

/* Removes the name, code, tokens, chat and seat labels. The player's games stay. */
void accounts_erase(accounts *self, const store_player *actor, const char *who,
                    accounts_player_done *done, void *context);

typedef struct {
    const char *name; /* or NULL */
    bool sets_role, sets_muted, sets_blocked;
    player_role role; /* one who becomes a mere player leaves the groups that they organise */
    bool muted, blocked;
    const char *language; /* a tag such as "pt-BR", "" for none, or NULL to keep it */
} player_change;

/* `after` is fit for accounts_is_online(). */
typedef void accounts_change_done(void *context, refusal refused, const store_player *before,
                                  const store_player *after);

/* Makes all of the change, or none. Only the command line may leave the server without a host, by
 * this or by erasing. */
void accounts_change_player(accounts *self, const store_player *actor, const char *who,
                            const player_change *change, accounts_change_done *done, void *context);

/* Hears of each change to a player, wherever it was made. Zero it, and set `changed`. */
typedef struct accounts_observer {
    void (*changed)(struct accounts_observer *self, const store_player *player);
    list_link link;
} accounts_observer;

void accounts_observe(accounts *self, accounts_observer *observer);
void accounts_stop_observing(accounts *self, accounts_observer *observer);

/* ---- The first host ---- */

/* `secret` is NULL if the server has a host. */
typedef void accounts_link_done(void *context, refusal refused, const char *secret);

/* Gives the secret that makes a player the host, in place of any earlier one. */
void accounts_make_host_link(accounts *self, accounts_link_done *done, void *context);

/* These use the secret up. The first gives no secrets. The second is as accounts_sign_up(). */
void accounts_claim_host(accounts *self, const store_player *actor, const char *secret,
                         accounts_credentials_done *done, void *context);
void accounts_sign_up_host(accounts *self, const char *secret, const char *name, const char *key,
                           const char *device, accounts_credentials_done *done, void *context);

/* ---- Enrolling many players ---- */

enum {
    ACCOUNTS_MAX_ENROLLED = 1000 /* at once, in a running server */
};

typedef struct {
    const char *const *names;
    size_t count;
    bool number;       /* if Ann is taken, make Ann 2 */
    const char *group; /* an id, for the new players to join. Only a host may give NULL */
    const char *key;   /* NULL, or a secret with which the same names give the same codes again */
} enrolment;

typedef void accounts_codes_done(void *context, refusal refused, const credentials *entries,
                                 size_t count);

/* Gives an entry for each name, with a code. If the name was taken, the entry has no code, and the
 * player who has that name or, unless the actor manages them, just the name. All are made, or none.
 */
void accounts_enrol(accounts *self, const store_player *actor, const enrolment *wanted,
                    accounts_codes_done *done, void *context);

/* Gives new codes to these players of a group or, if `who` is NULL, to its mere players who are not
 * bots. `who` must last until `done`. */
void accounts_renew_codes(accounts *self, const store_player *actor, const char *group,
                          const char *const *who, size_t count, accounts_codes_done *done,
                          void *context);

/* ---- The players whom one manages ---- */

/* What is NULL does not narrow it. */
typedef struct {
    const char *group;
    const char *search; /* within the name, in any letter case */
    const char *after;  /* the last name of the page before */
    bool online;
    size_t limit; /* at least 1 */
} managed_query;

typedef void accounts_page_done(void *context, refusal refused, const store_players *page,
                                bool more);

/* Gives players by name, fit for accounts_is_online(). */
void accounts_list_managed(accounts *self, const store_player *actor, const managed_query *query,
                           accounts_page_done *done, void *context);

/* Steps through the ids of a player's groups that the actor manages, from an index of 0 to NULL. */
const char *accounts_next_managed_group(const accounts *self, const store_player *actor,
                                        const char *player, size_t *index);

/* ---- Finding players ----
 *
 * Where there is an `actor`, who is NULL for a stranger, only those whom they see are found. */

/* Refuses with REFUSED_UNKNOWN_PLAYER unless `code` is the player's present sign-in code. */
void accounts_check_code(accounts *self, const store_player *player, const char *code,
                         accounts_player_done *done, void *context);

/* The player is fit for accounts_is_online(). */
void accounts_find(accounts *self, const store_player *actor, const char *who,
                   accounts_player_done *done, void *context);

/* Gives a player who is already known, as fit for accounts_is_online() as storage allows. */
void accounts_locate(accounts *self, const store_player *player, accounts_player_done *done,
                     void *context);

/* In a store job: these make the players in games' seats, or the creators of offers, fit for
 * accounts_is_online(). */
void accounts_locate_seated(store *db, store_game *games, size_t count);
void accounts_locate_creators(store *db, store_offers *offers);

typedef void accounts_players_done(void *context, refusal refused, const store_players *players);

/* These give players by name: all who are not erased, and the bots that are online. */
void accounts_list(accounts *self, const store_player *actor, accounts_players_done *done,
                   void *context);
void accounts_list_online_bots(accounts *self, const store_player *actor,
                               accounts_players_done *done, void *context);

/* Gives the first ten, by name, who are not blocked and whose names begin with `prefix`. They are
 * fit for accounts_is_online(). */
void accounts_complete_name(accounts *self, const store_player *actor, const char *prefix,
                            accounts_players_done *done, void *context);

/* ---- Who is online ---- */

/* One stream of a player's, who is online while it lasts. Zero it, and set `signed_out`. */
typedef struct accounts_session {
    /* Its token has been revoked. This may end the session, but no other. */
    void (*signed_out)(struct accounts_session *self);

    /* May be NULL. Its token's player has a new name. */
    void (*renamed)(struct accounts_session *self);

    /* May be NULL. Its player's role, groups or muting have changed. */
    void (*account_changed)(struct accounts_session *self);

    accounts_token *token; /* which it holds; NULL unless it has begun */
    struct presence *presence;
    list_link link;
} accounts_session;

void accounts_begin_session(accounts *self, accounts_session *session, accounts_token *token);

/* Accepts one that has not begun. */
void accounts_end_session(accounts_session *session);

/* At this node or, for a player who was located, at any. */
bool accounts_is_online(const accounts *self, const store_player *player);
size_t accounts_count_online(const accounts *self);

#endif
