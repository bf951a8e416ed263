/* The words of Medley's file. */
#pragma once

#include "shared/text_form.h"

#define MEDLEY_SIGNATURE "Medley level"

extern const TextForm medley_text_form;
