/* Networkers lend their gift to the enemies around them. A relay within twice their range doubles
 * it, and pools the gifts of all the networkers that it joins. */
#include "snet/foes.h"

enum { RANGE = 4 * TILE };

static bool is_relay(const Foe *foe)
{
    return snet_species(foe)->gifts & GIFT_RELAY;
}

/* Networkers and relays borrow nothing, so there is always a way to break a network. */
bool snet_is_linked(const Foe *from, const Foe *to)
{
    if (!snet_is_networker(from) || to->kind == FOE_NONE || to->boss || snet_is_networker(to))
        return false;
    int range = from->relayed || is_relay(to) ? 2 * RANGE : RANGE;
    return is_within(snet_foe_centre(from), snet_foe_centre(to), range);
}

static void pool_gifts(Game *game, const Foe *relay)
{
    unsigned pooled = 0;
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++)
        pooled |= snet_is_linked(foe, relay) ? snet_species(foe)->gifts & GIFTS_TO_LEND : 0;
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (snet_is_linked(foe, relay)) {
            foe->lends |= pooled;
            foe->relayed = true;
        }
    }
}

static void lend(Game *game, const Foe *networker)
{
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (!is_relay(foe) && snet_is_linked(networker, foe))
            foe->borrowed |= networker->lends;
    }
}

void snet_share_gifts(Game *game)
{
    Foe *end = snet_foes_end(game);
    for (Foe *foe = game->foes; foe < end; foe++) {
        foe->borrowed = foe->relayed = 0;
        foe->lends = snet_is_networker(foe) ? snet_species(foe)->gifts & GIFTS_TO_LEND : 0;
    }
    for (const Foe *foe = game->foes; foe < end; foe++) {
        if (is_relay(foe))
            pool_gifts(game, foe);
    }
    for (const Foe *foe = game->foes; foe < end; foe++) {
        if (foe->lends)
            lend(game, foe);
    }
}
