/* Opens what a Route leads to. */
#pragma once

#include "ui/route.h"

/* For App.router. */
void router_open(App *app, const Route *route);
