/* The pictures, sounds and music that a level of any game may bring along. */
#pragma once

#include "wuplay/format.h"

/* The folder for one kind of them. */
typedef struct AssetFolder {
    AssetKind kind;
    const char *name;
    const char *endings[2]; /* the first wins */
} AssetFolder;

enum { ASSET_FOLDER_COUNT = 3 };
extern const AssetFolder asset_folders[ASSET_FOLDER_COUNT];

bool asset_folder_takes(const AssetFolder *folder, const Entry *entry);
/* Whether a file starts as one of the kinds that these folders take. */
bool is_picture_or_sound(Bytes bytes);

/* Adds those at the pack's root to the world's assets, unless it has their names already. The song
 * that lies there for the whole level is named `song`, with an ending. */
void add_overrides(World *world, Pack *pack, const char *song, bool skips_unused_art,
                   Diagnostics *diagnostics);

/* Whether the game with this id ever asks for a picture, a sound or a song of that name. */
bool game_asks_for(const char *game, AssetKind kind, const char *name);
/* The same for a world, whose own tiles may have pictures too. */
bool world_asks_for(const World *world, AssetKind kind, const char *name);
/* The same for one of a world's assets. What its format loaded is always asked for. */
bool asset_is_used(const World *world, const Asset *asset);
