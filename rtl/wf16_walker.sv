// Walks a bitmap, tile, RLE or column layer from left to right, a pixel a clock, and decides when the map is read.
// A 32-bit entry takes one more step. A meta-tile number decides the next address, so it is waited for.
module wf16_walker
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic   clk_i,
    input parts_t on_i,
    input logic   clear_i,
    input layer_t layer_i,
    input view_t  view_i,
    input logic   large_i,  // tiles are 16 pixels, not 8

    input  logic       place_i,
    input  cursor_t    cursor_i,
    output logic [5:0] place_y_o,

    input  logic [9:0] limit_i,  // pixels from here on must wait
    output logic [9:0] x_o,
    input  cover_t     cover_i,  // of x_o

    input  logic  number_known_i,  // the meta-tile number has come
    input  logic  go_i,            // a step may follow
    input  logic  hold_i,          // the last step has not been taken
    output logic  valid_o,
    output step_t step_o
);
  logic walking_q, inside_y_q;
  logic [15:0] cell_q, last_cell_q;
  logic [5:0] place_q, last_place_q;
  logic need_number_q, need_first_q, need_entry_q;  // still to be looked up for this cell and tile

  always_ff @(posedge clk_i) begin
    if (on_i.walker) begin : walk
      logic walking, need_number, need_first, need_entry, meta, wide;
      logic [9:0] x;
      logic [15:0] cell_x;
      logic [5:0] place;
      step_t step;

      walking = walking_q;
      need_number = need_number_q;
      need_first = need_first_q;
      need_entry = need_entry_q;
      x = x_o;
      cell_x = cell_q;
      place = place_q;
      meta = on_i.tiles && layer_i.tile.meta != MetaNone;
      wide = on_i.columns || layer_i.tile.wide;

      if (hold_i) begin
      end else if (walking && go_i && x < limit_i) begin
        step = '0;
        step.cell_x = cell_x;
        step.visible = inside_y_q && cell_x < layer_i.width && x >= view_i.left && x < view_i.right;
        step.note.wanted = step.visible && cover_i.open;
        step.note.place = place;
        if (need_entry && (layer_i.table_.ddr3 ? step.visible : step.note.wanted)) begin
          step.note.word = need_number ? WordOther : need_first ? WordFirst : WordLast;
          walking = !need_number;
          need_entry = need_number || need_first;
          need_first = need_number && need_first;
          need_number = 1'b0;
        end

        if (step.note.word inside {WordNone, WordLast}) begin
          if (x[0] || !view_i.lowres) begin
            if (place == last_place_q) begin
              step.advances = cell_x != last_cell_q;
              step.breaks = cell_x == last_cell_q && cell_x != '0;
              cell_x = step.advances ? cell_x + 16'd1 : '0;
              place = '0;
              need_number = meta;
            end else begin
              place += 6'd1;
            end
            if (place[2:0] == '0 && !(large_i && place[3])) begin
              need_entry = on_i.entries;
              need_first = wide;
            end
          end
          x += 10'd1;
          step.breaks |= x == view_i.right;
        end
        step_o  <= step;
        valid_o <= 1'b1;
      end else begin
        valid_o <= 1'b0;
        walking |= number_known_i && meta;
        if (place_i) begin
          walking = 1'b1;
          cell_x = cursor_i.cell_x;
          place = cursor_i.place_x;
          need_number = meta;
          need_first = wide;
          need_entry = on_i.entries;
          inside_y_q <= cursor_i.inside_y;
          place_y_o <= cursor_i.place_y;
          last_cell_q <= cursor_i.last_cell;
          last_place_q <= cursor_i.last_place;
        end
      end

      walking_q <= walking && !clear_i;
      need_number_q <= need_number;
      need_first_q <= need_first;
      need_entry_q <= need_entry;
      x_o <= clear_i ? '0 : x;
      cell_q <= cell_x;
      place_q <= place;
      if (clear_i) valid_o <= 1'b0;
    end
  end
endmodule
