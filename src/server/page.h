/* The page's files, as cmake/Page.cmake embeds them. */
#ifndef PLB_SERVER_PAGE_H
#define PLB_SERVER_PAGE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int status; /* 200, or 304 with no body */
    const char *type;
    const unsigned char *body;
    size_t size;
    char headers[640]; /* all but Content-Type and Content-Length, each ending in CRLF */
} page_answer;

typedef struct {
    const char *path;
    /* These headers, each NULL if it was not sent. */
    const char *accept_encoding, *if_none_match;
} page_request;

/* False if the page has nothing at that path. */
bool page_find(const page_request *request, page_answer *answer);

#endif
