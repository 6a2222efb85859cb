// TMX, TSX and TX files. Expat opens no file and no address unless it is given a handler that does.
#include <expat.h>
#include <string.h>

#include "tiled/node.h"

typedef struct {
    XML_Parser parser;
    const char *path;
    node *open[NODE_MAX_DEPTH + 1];  // the root first
    unsigned depth;
    unsigned count;
    GError *error;
} xml_reader;

static input_place current_place(const xml_reader *reader) {
    return (input_place){reader->path, (uint32_t)XML_GetCurrentLineNumber(reader->parser)};
}

// The oldest encoding has an element for each cell. It becomes the CSV that it stands for.
static void append_cell(GString *text, const XML_Char **attributes) {
    const char *gid = "0";
    for (size_t i = 0; attributes[i] != NULL; i += 2) {
        gid = strcmp(attributes[i], "gid") == 0 ? attributes[i + 1] : gid;
    }
    g_string_append_c(g_string_append(text, gid), ',');
}

static void start_element(void *data, const XML_Char *name, const XML_Char **attributes) {
    xml_reader *reader = data;
    if (reader->error != NULL ||
        !node_within_limits(current_place(reader), reader->depth + 1, reader->count + 1, &reader->error)) {
        XML_StopParser(reader->parser, XML_FALSE);
        return;
    }
    node *parent = reader->depth > 0 ? reader->open[reader->depth - 1] : NULL;
    if (parent != NULL && parent->text != NULL && strcmp(name, "tile") == 0) {
        append_cell(parent->text, attributes);
        reader->open[reader->depth++] = parent;
        return;
    }
    node *element = node_new(parent, name, current_place(reader));
    for (size_t i = 0; attributes[i] != NULL; i += 2) {
        node_set(element, attributes[i], attributes[i + 1]);
    }
    if (node_is(element, "data") || node_is(element, "chunk")) {
        element->text = g_string_new(NULL);
    }
    reader->open[reader->depth++] = element;
    reader->count++;
}

static void end_element(void *data, const XML_Char *name G_GNUC_UNUSED) {
    xml_reader *reader = data;
    reader->depth -= reader->error == NULL;
}

static void add_text(void *data, const XML_Char *text, int length) {
    const xml_reader *reader = data;
    GString *target = reader->open[reader->depth - 1]->text;
    if (target != NULL) {
        g_string_append_len(target, text, length);
    }
}

// Old maps name a DTD, which is harmless. Declarations of their own could only add entities and defaults.
static void start_doctype(void *data, const XML_Char *name G_GNUC_UNUSED,
                          const XML_Char *system G_GNUC_UNUSED, const XML_Char *public G_GNUC_UNUSED,
                          int has_declarations) {
    xml_reader *reader = data;
    if (has_declarations) {
        input_error(&reader->error, current_place(reader),
                    "XML entities and other declarations are not read; remove the DOCTYPE");
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

node *node_from_xml(const char *path, const char *text, size_t size, GError **error) {
    xml_reader reader = {.parser = XML_ParserCreate(NULL), .path = path};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
    if (XML_Parse(reader.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK && reader.error == NULL) {
        input_error(&reader.error, current_place(&reader), "this is not valid XML: %s",
                    XML_ErrorString(XML_GetErrorCode(reader.parser)));
    }
    XML_ParserFree(reader.parser);
    if (reader.error != NULL) {
        g_propagate_error(error, reader.error);
        g_clear_pointer(&reader.open[0], node_free);
    }
    return reader.open[0];
}
