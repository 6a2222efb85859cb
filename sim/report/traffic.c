#include "report/traffic.h"

void traffic_sum_add(traffic_sum *sum, traffic_sum more) {
    sum->lookups += more.lookups;
    sum->requests += more.requests;
    sum->requests_in_full += more.requests_in_full;
    sum->bytes += more.bytes;
    sum->bytes_in_full += more.bytes_in_full;
}

void frame_traffic_add_row(frame_traffic *self, const wf16_core *core, const wf16_memory *memory) {
    if (core->row == 0) {
        *self = (frame_traffic){0};
    }
    wf16_statistics row;
    wf16_row_statistics(core, memory, &row);
    for (int requester = WF16_REQUESTER_TABLE; requester < WF16_REQUESTERS; requester++) {
        const wf16_traffic *own = &row.traffic[requester];
        traffic_sum_add(&self->slots[(requester - WF16_REQUESTER_TABLE) / 2],
                        (traffic_sum){own->lookups, own->requests, own->requests_in_full, own->bytes,
                                      own->bytes_in_full});
    }
    if (row.sprite_pixels > self->most_sprite_pixels) {
        self->most_sprite_pixels = row.sprite_pixels;
    }
}

static json_t *sum_json(const traffic_sum *sum) {
    return json_pack("{sI sI sI sI sI sI}", "lookups", (json_int_t)sum->lookups, "cache_hits",
                     (json_int_t)(sum->lookups - sum->requests), "requests", (json_int_t)sum->requests,
                     "requests_in_full", (json_int_t)sum->requests_in_full, "bytes", (json_int_t)sum->bytes,
                     "bytes_in_full", (json_int_t)sum->bytes_in_full);
}

json_t *frame_traffic_json(const frame_traffic *self) {
    traffic_sum all = {0};
    json_t *layers = json_array();
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const traffic_sum *own = &self->slots[slot];
        traffic_sum_add(&all, *own);
        if (own->requests_in_full != 0 || own->requests != 0) {
            json_t *layer = json_pack("{si}", "slot", slot);
            json_object_update_new(layer, sum_json(own));
            json_array_append_new(layers, layer);
        }
    }
    json_t *traffic = sum_json(&all);
    json_object_set_new(traffic, "most_sprite_pixels", json_integer(self->most_sprite_pixels));
    json_object_set_new(traffic, "layers", layers);
    return traffic;
}
