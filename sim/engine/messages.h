// Verilator's runtime is compiled to print through here, so that a failed assertion becomes a verdict.
#ifndef WF16_ENGINE_MESSAGES_H
#define WF16_ENGINE_MESSAGES_H

// Errors are kept, and anything else, such as a $display, goes to the standard error.
int rtl_print(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The first error since rtl_forget_error(), or null.
const char *rtl_first_error();
void rtl_forget_error();

#endif
