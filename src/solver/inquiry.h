/* One call of findings_of: the searches that it makes share its time, and add to its findings. */
#pragma once

#include "solver/exploration.h"

/* A search for something else than the win may take as many states as that did, and these. */
enum { SPARE_STATES = 100000 };

typedef struct Inquiry {
    Arena *arena;
    const Play *from;
    const Search *search;
    Landmarks landmarks;
    Findings findings;
    double started, asked; /* when `go_on` was last asked */
    long states;           /* of the searches so far */
    bool is_stopped;       /* by `go_on` */
} Inquiry;

bool inquiry_has_time(Inquiry *inquiry);
/* The search that was asked for, with a share of the time that is left and no known way. */
Search inquiry_search(Inquiry *inquiry, double share);
void inquiry_add(Inquiry *inquiry, FindingKind kind, Place place, bool is_proof, const char *text);
