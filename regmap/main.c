// regmap REGISTERS.yaml DIR: writes every file that derives from the register map under DIR.
#include <stdbool.h>

#include "regmap.h"

typedef struct {
    const char *path;
    void (*write)(GString *out, const register_map *map);
} output;

static const output outputs[] = {
    {"model/wf16_regs.h", write_c_header},         {"rtl/wf16_regs_pkg.sv", write_sv_package},
    {"asm/wf16_64tass.inc", write_64tass_include}, {"asm/wf16_ca65.inc", write_ca65_include},
    {"docs/registers.md", write_reference},
};

static bool generate(const output *file, const register_map *map, const char *root, GError **error) {
    g_autofree char *path = g_build_filename(root, file->path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) text = g_string_new(NULL);
    file->write(text, map);
    // An unchanged file keeps its date, so that nothing is rebuilt for it.
    g_autofree char *old = NULL;
    if (g_file_get_contents(path, &old, NULL, NULL) && g_str_equal(old, text->str)) {
        return true;
    }
    g_mkdir_with_parents(folder, 0777);
    return g_file_set_contents(path, text->str, -1, error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: regmap REGISTERS.yaml DIR\n");
        return 2;
    }
    const register_map *map = load_map(argv[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autoptr(GError) error = NULL;
        if (!generate(&outputs[i], map, argv[2], &error)) {
            g_printerr("%s\n", error->message);
            return 2;
        }
    }
    return 0;
}
