/* The properties of a scene's things. Its format's schema uses these. */
#pragma once

/* In the order of their fields in objs.txt. */
enum { ENEMY_ID, ENEMY_MOVES, ENEMY_SPEED, ENEMY_FACING, ENEMY_FIRE_TIME, ENEMY_VX, ENEMY_VY };
enum { ENEMY_PROPERTIES = ENEMY_VY + 1 };
