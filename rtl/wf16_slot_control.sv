// Decides, for each row, which parts of a slot run. The rest get no clock enable, and cost nothing to simulate.
module wf16_slot_control
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input cue_t   cue_i,
    input row_t   row_i,
    input layer_t layer_i,

    // Known after `load`, and read by the other slots at `launch`.
    output logic       works_o,   // the slot has something to draw or fetch
    output logic [3:0] claims_o,  // the sprite group that it names
    input  logic       needed_i,  // this slot or one behind it works
    input  logic [3:0] claimed_i, // by slots in front

    output parts_t on_o,
    output view_t  view_o,
    output logic   depth_layer_o
);
  logic [2:0] type_q;

  assign works_o = type_q != TypeNone;

  always_ff @(posedge clk_i) begin
    if (cue_i != '0) begin
      layer_clip_left_t left;
      layer_clip_right_t right;
      layer_clip_top_t top;
      layer_clip_bottom_t bottom;
      parts_t on;
      logic lowres, in_window;

      if (cue_i.stop) begin
        on_o <= '0;
      end else if (cue_i.launch) begin
        on.slot = needed_i;
        on.tiles = type_q == TypeTiles;
        on.columns = type_q == TypeColumns;
        on.rle = type_q == TypeRle;
        on.sprites = type_q == TypeSprites && (claims_o & claimed_i) == '0;
        on.entries = on.tiles || on.columns;
        on.tables = on.entries || on.rle;
        on.grid = on.tables || type_q == TypeBitmap;
        on.texels = on.grid || on.sprites;
        on_o <= on;
      end else if (cue_i.load) begin
        {left, right, top, bottom} = {layer_i.clip_left, layer_i.clip_right, layer_i.clip_top, layer_i.clip_bottom};
        in_window = !layer_i.ctrl.clip || row_i.y >= top.at && row_i.y < bottom.at;
        lowres = layer_i.ctrl.lowres && row_i.full;
        type_q <= in_window && layer_i.ctrl.type_ <= TypeColumns ? layer_i.ctrl.type_ : TypeNone;
        claims_o <= 4'(layer_i.ctrl.type_ == TypeSprites) << layer_i.ctrl.group;
        depth_layer_o <= layer_i.ctrl.depth && layer_i.ctrl.type_ inside {TypeBitmap, TypeTiles};
        view_o <= '{
            lowres: lowres,
            left: layer_i.ctrl.clip ? left.at : '0,
            right: layer_i.ctrl.clip && right.at < row_i.width ? right.at : row_i.width,
            y: row_i.y >> lowres
        };
      end
    end
  end
endmodule
