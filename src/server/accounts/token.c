/* A verified token, as its holders see it. */
#include <stdlib.h>

#include "server/accounts/internal.h"

accounts_token *accounts_token_hold(accounts_token *token)
{
    if (token)
        token->holders++;
    return token;
}

void accounts_token_release(accounts_token *token)
{
    if (token && --token->holders == 0 && token->revoked)
        free(token);
}

const store_player *accounts_token_player(const accounts_token *token)
{
    return token ? &token->player : NULL;
}

const char *accounts_token_id(const accounts_token *token)
{
    return token->id;
}

bool accounts_token_is_revoked(const accounts_token *token)
{
    return token->revoked;
}
