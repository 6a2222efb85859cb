// Watches the core for the functional bins of bins.txt, and names each the first time that it is hit.

// KEY numbers the bins of one group, below 1,024, so that the name is made only once.
`define BIN(WHEN, KEY, NAME) \
  if (1) begin \
    bit seen[1024]; \
    always @(posedge clk_i) if (!rst_i && (WHEN) && !seen[10'(KEY)]) begin \
      seen[10'(KEY)] = 1'b1; \
      wf16_bin_hit(NAME); \
    end \
  end

// Those that FORCED makes, from any state, are left out.
`define TRANSITIONS(MACHINE, STATE, FORCED) \
  if (1) begin \
    int was; \
    string was_name; \
    bit forced = 1'b1, seen[1024]; \
    always @(posedge clk_i) begin \
      if (int'(STATE) != was || was_name.len() == 0) begin \
        if (!forced && !seen[32*was+STATE]) wf16_bin_hit({MACHINE, ": ", was_name, " to ", STATE.name()}); \
        seen[32*was+STATE] |= !forced; \
        was = int'(STATE); \
        was_name = STATE.name(); \
      end \
      forced = rst_i || (FORCED); \
    end \
  end

package bins_pkg;
  import "DPI-C" function void wf16_bin_hit(string name);

  localparam string Types[6] = '{"none", "bitmap", "tiles", "sprites", "rle", "columns"};
  localparam string Formats[8] = '{"1bpp", "2bpp", "4bpp", "8bpp", "4444", "5551", "4444", "5551"};
  localparam string Modes[8] = '{"average", "brighten", "dim", "gel", "threshold", "average", "average", "average"};
  localparam string Outputs[4] = '{"640x480", "640x400", "960x540", "640x480"};
  localparam string Canvases[4] = '{"full", "half", "320x200", "256x200"};
  localparam string Memories[2] = '{"SRAM", "DDR3"};
  localparam string Kinds[4] = '{"CPU", "raster", "table", "texel"};
  localparam logic [17:0] KindLines[4] = '{18'h00001, 18'h00002, 18'h15554, 18'h2AAA8};
endpackage

module slot_bins
  import bins_pkg::*;
(
    input logic       clk_i,
    input logic       rst_i,
    input int         slot_i,
    input logic [2:0] type_i,
    input logic [2:0] front_type_i,
    input logic       fetches_i,
    input logic       ddr3_i,
    input logic [2:0] format_i,
    input logic [3:0] shift_i,
    input logic       inked_i,
    input logic [2:0] mode_i,
    input wf16_pkg::alpha_e pixel_i,
    input wf16_pkg::alpha_e ink_i
);
  logic draws;

  assign draws = inked_i && ink_i != wf16_pkg::Uninitialized;

  `BIN(draws, type_i, $sformatf("slot: %0d draws %s", slot_i, Types[type_i]))
  `BIN(draws && pixel_i == wf16_pkg::Transparent && front_type_i inside {[1:5]}, {front_type_i, type_i},
       {"stack: ", Types[front_type_i], " over ", Types[type_i]})
  `BIN(inked_i && pixel_i != wf16_pkg::Opaque, {pixel_i, ink_i},
       {"alpha: ", pixel_i.name(), " pixel meets ", draws ? ink_i.name() : string'("Empty")})
  `BIN(draws, {mode_i, pixel_i}, {"blend: ", Modes[mode_i], " into ", pixel_i.name()})
  `BIN(fetches_i, {type_i, format_i, ddr3_i},
       {"fetch: ", Types[type_i], " at ", Formats[format_i], " from ", Memories[ddr3_i]})
  `BIN(fetches_i, {format_i, shift_i, ddr3_i},
       $sformatf("alignment: %s at bit %0d from %s", Formats[format_i], shift_i, Memories[ddr3_i]))
endmodule

module core_bins
  import bins_pkg::*;
(
    input logic clk_i,
    input logic rst_i
);
  `TRANSITIONS("sequencer", u_sequencer.state_q, u_sequencer.edge_i.due && u_sequencer.drawing_o)
  `TRANSITIONS("cpu", u_cpu.state_q, 0)
  `TRANSITIONS("raster", u_raster.state_q, u_raster.start_i)
  `TRANSITIONS("placer", u_layers.u_placer.state_q, u_layers.clear_i)
  `TRANSITIONS("set-up", u_layers.u_sprites.g_setup[0].u_setup.state_q, u_layers.clear_i)

  `BIN(u_sequencer.edge_i.due && u_sequencer.drawing_o, u_sequencer.state_q, {"cut: in ", u_sequencer.state_q.name()})
  `BIN(u_sequencer.cut_o && !g_ddr3.u_ddr3.idle_o, 0, "cut: with DDR3 reads in flight")
  `BIN(u_sequencer.cut_o && !u_sram.idle_o, 0, "cut: with an SRAM access under way")
  `BIN(u_control.read_i && u_control.offset_i[13:8] == 1, u_control.offset_i[7:0], $sformatf("read: CONTROL at %h", u_control.offset_i[7:0]))

  for (genvar winner = 0; winner < 4; winner++) begin : g_winner
    for (genvar loser = 0; loser < 4; loser++) begin : g_loser
      `BIN((u_sram.grant_o & KindLines[winner]) != 0 && (u_sram.want_i & ~u_sram.grant_o & KindLines[loser]) != 0, 0,
           {"contention: ", Kinds[winner], " before ", Kinds[loser], " for SRAM"})
      `BIN((g_ddr3.u_ddr3.grant_o & KindLines[winner]) != 0 &&
           (g_ddr3.u_ddr3.want_i & ~g_ddr3.u_ddr3.grant_o & KindLines[loser]) != 0, 0,
           {"contention: ", Kinds[winner], " before ", Kinds[loser], " for DDR3"})
    end
  end

  `BIN(u_sram.grant_o != 0 && g_ddr3.u_ddr3.grant_o != 0, 0, "contention: both memories grant at once")
  `BIN(u_sram.want_i[0] && u_sram.grant_o == 0, 0, "contention: CPU waits for the SRAM access under way")
  `BIN(g_ddr3.u_ddr3.want_i != 0 && g_ddr3.u_ddr3.grant_o == 0, 0, "contention: DDR3 is not ready")
  `BIN(u_layers.u_sprites.g_setup[0].u_setup.valid_o && u_layers.u_sprites.g_setup[1].u_setup.valid_o, 0, "contention: both set-up units offer a pass")
  `BIN(u_queue.full_o, 0, "full: write queue")
  `BIN(u_queue.boundary_i && u_queue.queue_i, 0, "contention: a write is queued at a boundary")

  for (genvar s = 0; s < 8; s++) begin : g_slot
    `define SLOT u_layers.u_chain.g_slot[s].u_slot
    `TRANSITIONS("walker", `SLOT.u_source.u_walker.state_q, u_layers.clear_i)
    `TRANSITIONS("rle", `SLOT.u_source.u_rle.decoder_q.state, u_layers.clear_i)
    `BIN(`SLOT.u_texels.push_i && !`SLOT.u_texels.room_o, 0, "full: texel requester")
    `BIN(`SLOT.u_source.u_table.push_i && !`SLOT.u_source.u_table.room_o, 0, "full: table requester")
    `BIN(`SLOT.on_q.runs && `SLOT.u_ring.filled_q - `SLOT.taken_o == 10'd256 && s != 0, 0, "full: ring")

    slot_bins u_bins (
        .clk_i,
        .rst_i       (u_layers.clear_i || !`SLOT.on_q.runs),
        .slot_i      (s),
        .type_i      (`SLOT.layer.ctrl.type_),
        .front_type_i(s == 0 ? 3'd0 : u_layers.u_chain.g_slot[s==0?0 : s-1].u_slot.layer.ctrl.type_),
        .fetches_i   (`SLOT.u_texels.push_i && `SLOT.u_texels.lookup_i),
        .ddr3_i      (`SLOT.u_texels.pointer_i.ddr3),
        .format_i    (`SLOT.job.paint.format),
        .shift_i     (`SLOT.job.paint.format[2] ? '0 : `SLOT.job.shift),
        .inked_i     (`SLOT.u_painter.u_blend.inked_i),
        .mode_i      (`SLOT.u_painter.u_blend.mode_i),
        .pixel_i     (`SLOT.u_painter.u_blend.pixel_i.alpha),
        .ink_i       (`SLOT.u_painter.u_blend.alpha_i)
    );
  end
endmodule

module beam_bins
  import bins_pkg::*;
(
    input logic clk_i,
    input logic rst_i
);
  `TRANSITIONS("beam", u_beam.phase_q, 0)
  `BIN(u_beam.showing_o, u_beam.mode_q, $sformatf("mode: %s at %0d Hz on %s",
       Outputs[u_beam.mode_q.output_], u_beam.mode_q.hz50 ? 50 : 60, Canvases[u_beam.mode_q.canvas]))
endmodule

bind wf16_video beam_bins u_bins (.clk_i(pix_clk_i), .rst_i(pix_rst_i));
bind wf16_core core_bins u_bins (.clk_i, .rst_i);
