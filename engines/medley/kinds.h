/* What Medley's engine asks of its format. */
#pragma once

/* The variants of ROLE_START. */
typedef enum HeroKind { HERO_JOE, HERO_GEORGE, HERO_RUNNER, HERO_KINDS } HeroKind;

enum { MEDLEY_CELL = 32, MEDLEY_MOST_HEROES = 4, MEDLEY_KEY_COLOURS = 4 };
