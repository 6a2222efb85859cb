#include "engine/messages.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace {
constexpr size_t kLongestMessage = 1024;
thread_local char first_error[kLongestMessage];
}  // namespace

int rtl_print(const char *format, ...) {  // NOLINT(cert-dcl50-cpp): it stands in for printf
    char text[kLongestMessage];
    va_list arguments;
    va_start(arguments, format);
    const int length = std::vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    static constexpr char kError[] = "%Error: ";
    const char *error = std::strstr(text, kError);
    if (error == nullptr) {
        std::fputs(text, stderr);
    } else if (first_error[0] == '\0') {
        error += sizeof kError - 1;
        std::snprintf(first_error, sizeof first_error, "%.*s", static_cast<int>(std::strcspn(error, "\n")),
                      error);
    }
    return length;
}

const char *rtl_first_error() {
    return first_error[0] == '\0' ? nullptr : first_error;
}

void rtl_forget_error() {
    first_error[0] = '\0';
}
