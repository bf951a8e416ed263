#include "ui/route.h"

void route_follow(App *app, Route route)
{
    app->router(app, &route);
}
