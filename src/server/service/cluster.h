/* What the service keeps when it is one of several nodes.
 *
 * No node owns a game: any may decide, and the store lets one decision through. A node hears only
 * of the topics that its own clients listen to (interests.c, cluster.c). Any other game in its
 * memory may be out of date, so a read looks at the store first (glance.c), and a decision made
 * on an old copy fails to commit and is made again (commit.c). */
#ifndef PLB_SERVER_SERVICE_CLUSTER_H
#define PLB_SERVER_SERVICE_CLUSTER_H

#include "server/service/internal.h"

/* The topics beside games' and players' ids. The second is followed by a player's id. */
#define LOBBY_TOPIC "lobby"
#define OWN_NOTICES_TOPIC "to"

typedef struct svc_cluster {
    store_feed *feed;
    store *standby; /* until the queue takes it */
    struct event *news_came;
    bool gap; /* listeners may lack news */

    table interests;    /* recorded, or on the way to it */
    list changed;       /* of those, the ones to record next */
    list waiting_reads; /* for that */
    struct event *record;
    bool recording;
} svc_cluster;

void svc_open_interests(svc *service);
void svc_record_all_interests(svc *service);

/* Lets go the reads that need not wait any longer. */
void svc_release_reads(svc *service);
void svc_free_interests(svc_cluster *cluster);

#endif
