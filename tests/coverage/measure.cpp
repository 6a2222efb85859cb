// measure FOLDER SEED FIRST COUNT [SCENE...]: co-simulates the scenes on one instrumented core, which starts
// from all zeros and is reset between them. Writes lines.dat, toggles.tsv and bins.hit to the folder.
//
// Verilator's own toggle counts take any one change for a toggle, and test every bit in every clock. Here a
// bit must both rise and fall, and is watched only until it has.
#include <verilated.h>
#include <verilated_cov.h>
#include <verilated_syms.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <vector>

extern "C" {
#include "signoff/suite.h"
engine *engine_new_k2_coverage(uint32_t seed);
}

namespace {

// Eight bits of a signal, over all its instances: those that have yet to rise, and to fall.
struct Byte {
    uint8_t to_rise, to_fall;
};

struct Signal {
    int bits;
    std::vector<Byte> bytes;
};

struct Probe {
    const uint8_t *now;
    uint8_t was;
    Byte *byte;
};

std::map<std::string, Signal> signals;
std::vector<Probe> probes;
std::set<std::string> bins_hit;
engine *core;
engine plain;  // its own functions

void watch(const std::string &path, const VerilatedVar &variable) {
    static const std::regex instances{R"(^.*u_core\.|\[\d+\]|__BRA__\d+__KET__)"};
    Signal &signal = signals[std::regex_replace(path, instances, "")];
    signal.bits = variable.packed().elements();
    for (int bit = static_cast<int>(signal.bytes.size()) * CHAR_BIT; bit < signal.bits; bit += CHAR_BIT) {
        const auto all = static_cast<uint8_t>((1U << std::min(CHAR_BIT, signal.bits - bit)) - 1);
        signal.bytes.push_back({all, all});
    }
    const auto *now = static_cast<const uint8_t *>(variable.datap());
    for (Byte &byte : signal.bytes) {
        probes.push_back({now, *now, &byte});
        now++;
    }
}

void watch_all() {
    for (const auto &[scope_name, scope] : *Verilated::threadContextp()->scopeNameMap()) {
        if (scope->varsp() == nullptr) {
            continue;
        }
        for (const auto &[name, variable] : *scope->varsp()) {
            if (variable.udims() == 0) {
                watch(std::string{scope_name} + "." + name, variable);
            }
        }
    }
}

template <void (*engine::*clock)(engine *, uint64_t)>
void clock_and_sample(engine *self, uint64_t ps) {
    (plain.*clock)(self, ps);
    for (Probe &probe : probes) {
        const uint8_t now = *probe.now;
        if (now != probe.was) {
            probe.byte->to_rise &= static_cast<uint8_t>(~now | probe.was);
            probe.byte->to_fall &= static_cast<uint8_t>(now | ~probe.was);
            probe.was = now;
        }
    }
}

bool measure(const stimulus *scene) {
    cosim_options how{};
    how.new_engine = [](const stimulus * /*scene*/) { return core; };
    suite_must_pass(scene, &how);
    const auto is_done = [](const Probe &probe) { return (probe.byte->to_rise | probe.byte->to_fall) == 0; };
    probes.erase(std::remove_if(probes.begin(), probes.end(), is_done), probes.end());
    return true;
}

void write_results(const std::string &folder) {
    Verilated::threadContextp()->coveragep()->write((folder + "/lines.dat").c_str());
    std::ofstream toggles{folder + "/toggles.tsv"};
    for (const auto &[name, signal] : signals) {
        for (int bit = 0; bit < signal.bits; bit++) {
            const Byte &byte = signal.bytes[static_cast<size_t>(bit / CHAR_BIT)];
            toggles << name << '\t' << bit << '\t' << (~(byte.to_rise | byte.to_fall) >> bit % CHAR_BIT & 1)
                    << '\n';
        }
    }
    std::ofstream bins{folder + "/bins.hit"};
    for (const std::string &name : bins_hit) {
        bins << name << '\n';
    }
}

}  // namespace

extern "C" void wf16_bin_hit(const char *name) {
    bins_hit.insert(name);
}

int main(int argc, char **argv) {
    core = engine_new_k2_coverage(1);
    plain = *core;
    core->core_clock = clock_and_sample<&engine::core_clock>;
    core->pixel_clock = clock_and_sample<&engine::pixel_clock>;
    core->free = [](engine * /*self*/) {};
    watch_all();
    suite_visit(argv + std::min(argc, 2), measure);
    write_results(argv[1]);
    plain.free(core);
}
