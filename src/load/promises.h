// What a script declares that it does to where the party can go.
#pragma once

#include "load/loading.h"

#define PROMISE_ATTRIBUTES                                                                                   \
    "opens", "closes", "gives", "to", "map", "facing", "transition", "needs", "once", "solve"

// Sets its changes, its `to` and its promise, if it declares any effect. Its script must have been read.
void promise_read(Loading *loading, const XmlElement *element, const Layout *layout, Feature *script);
