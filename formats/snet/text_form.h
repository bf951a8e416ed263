/* The words of S-NET's text form, which docs/s-net-format.md describes. */
#pragma once

#include "shared/text_form.h"

#define SNET_SIGNATURE "S-NET world"

/* A world that is written with it must fit WORLD.DAT. */
extern const TextForm snet_text_form;
