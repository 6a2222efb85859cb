// The commands. Each returns the exit status, and may set `error` with EXIT_BAD_INPUT.
#ifndef WF16_CLI_COMMANDS_H
#define WF16_CLI_COMMANDS_H

#include "cli/options.h"

int command_run(const options *given, GError **error);
int command_render(const options *given, GError **error);
int command_random(const options *given, GError **error);
int command_explain(const options *given, GError **error);
int command_waves(const options *given, GError **error);
int command_report(const options *given, GError **error);
int command_view(const options *given, GError **error);
int command_vectors(const options *given, GError **error);
int command_board(const options *given, GError **error);
int command_serve(const options *given, GError **error);
int command_merge(const options *given, GError **error);

// What wf16 explain prints for a pixel of the last frame.
bool print_explanation(const stimulus *board, int x, int y, GError **error);

#endif
