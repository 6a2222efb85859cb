// Only a program that names this object gets it, since the reference to it is weak.
#include "engine/cosim.h"

engine *engine_new_k2_netlist(uint32_t seed) __attribute__((weak));
engine *engine_new_jr2_netlist(uint32_t seed) __attribute__((weak));

engine *engine_new_netlist(const stimulus *board) {
    engine *(*create)(uint32_t) = board->board == BOARD_K2 ? engine_new_k2_netlist : engine_new_jr2_netlist;
    return create != NULL ? create(board->seed) : NULL;
}
