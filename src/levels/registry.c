#include "levels/registry.h"

#include "base/text.h"
#include "george/engine.h"
#include "george/format.h"
#include "joe/engine.h"
#include "joe/format.h"
#include "jsw/engine.h"
#include "jsw/format.h"
#include "jsw/tape.h"
#include "medley/engine.h"
#include "medley/format.h"
#include "scene/engine.h"
#include "scene/format.h"
#include "snet/engine.h"
#include "snet/format.h"

const Game games[] = {
    {"jsw", "Willy's Universe", "David Brooks, after Matthew Smith's Jet Set Willy", &jsw_format,
     &jsw_engine, (const Format *const[]){&jsw_tape_format, NULL}},
    {"joe", "Joe", "Warp, 1998", &joe_format, &joe_engine},
    {"george", "George and the Repton-clone", "Harlequin Software, 1998", &george_format,
     &george_engine},
    {"scene", "Scenes", "author unknown", &scene_format, &scene_engine},
    {"snet", "S-NET", "from the notes of an unknown designer", &snet_format, &snet_engine},
    {"medley", "Medley", "our own, with the rules of all the others", &medley_format,
     &medley_engine},
};

const int game_count = COUNT(games);

const Format *game_format(const Game *game, int index)
{
    if (index == 0)
        return game->format;
    return game->imports ? game->imports[index - 1] : NULL;
}

const Game *game_find(const char *id)
{
    for (int i = 0; i < game_count; i++) {
        if (text_compare(games[i].id, id) == 0)
            return &games[i];
    }
    return NULL;
}
