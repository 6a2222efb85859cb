// Comes before the Verilated code. Its counters only need to say whether they were reached, and an atomic
// addition would take most of the time.
#include <verilated.h>

#define fetch_add(amount, order) store(amount, order)
