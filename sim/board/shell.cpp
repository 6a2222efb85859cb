#include "board/shell.h"

#include "Vshell.h"
#include "engine/verilated_core.h"

namespace {

struct Shell : shell {
    SeededContext context;
    Vshell top;

    explicit Shell(uint32_t seed) : shell{}, context{seed}, top{&context} {}
};

}  // namespace

#define CONNECT(bits, name) self->name = &self->top.name;

shell *shell_new(uint32_t seed) {
    auto *self = new Shell{seed};
    SHELL_PINS(CONNECT)
    self->to_ddr3_rdata = self->top.to_ddr3_rdata.data();
    self->evaluate = [](shell *plain) { static_cast<Shell *>(plain)->top.eval_step(); };
    self->free = [](shell *plain) { delete static_cast<Shell *>(plain); };
    return self;
}
