#include "support/error.h"

#include <inttypes.h>
#include <stdarg.h>

bool input_error(GError **error, input_place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    const GQuark domain = g_quark_from_static_string("wf16-input");
    if (place.line == 0) {
        g_set_error(error, domain, 0, "%s: %s", place.file, cause);
    } else {
        g_set_error(error, domain, 0, "%s:%" PRIu32 ": %s", place.file, place.line, cause);
    }
    return false;
}
