// Private to the files that call libxml2.
#pragma once

#include <libxml/xmlerror.h>
#include <libxml/xmlversion.h>

// What a structured error handler is given.
#if LIBXML_VERSION >= 21200
typedef const xmlError LibxmlError;
#else
typedef xmlError LibxmlError;
#endif
