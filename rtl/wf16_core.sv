// The WF16 video core. docs/ports.md is the contract of these ports.
module wf16_core
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned Slots       = 8,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic pix_clk_i,
    input  logic pix_rst_i,
    output logic pix_fast_o,
    output logic rest_o,

    output logic        hsync_o,
    output logic        vsync_o,
    output logic        active_o,
    output logic [23:0] rgb_o,

    input  logic        cpu_strobe_i,
    input  logic        cpu_write_i,
    input  logic [23:0] cpu_address_i,
    input  logic [7:0]  cpu_wdata_i,
    output logic        cpu_ready_o,
    output logic [7:0]  cpu_rdata_o,
    output logic        irq_o,

    input  logic        sram_slow_i,
    output logic [17:0] sram_want_o,
    output logic        sram_start_o,
    output logic [4:0]  sram_requester_o,
    output logic [19:0] sram_address_o,
    output logic        sram_write_o,
    output logic [1:0]  sram_lanes_o,
    output logic [15:0] sram_wdata_o,
    input  logic [15:0] sram_rdata_i,

    output logic [17:0]  ddr3_want_o,
    output logic         ddr3_start_o,
    output logic         ddr3_valid_o,
    input  logic         ddr3_ready_i,
    output logic [4:0]   ddr3_requester_o,
    output logic [22:0]  ddr3_address_o,
    output logic         ddr3_write_o,
    output logic [15:0]  ddr3_lanes_o,
    output logic [7:0]   ddr3_wdata_o,
    input  logic         ddr3_rvalid_i,
    input  logic [127:0] ddr3_rdata_i,

    output logic       drawing_o,
    output logic       cut_o,
    output logic [9:0] cut_pixels_o
);
  localparam int unsigned SlotRequesters = 2 * Slots;

  // ---- Rows

  logic toggle, edge_valid, edge_pending, committing, launch, clear, running, reading;
  logic raster_start, raster_enable, raster_live, raster_done;
  edge_t beam_edge, line_edge;
  row_t row;
  globals_t globals;
  summary_t summary;
  logic [Slots-1:0] late;
  logic [9:0] finished;

  wf16_edge_sync u_edge (
      .clk_i,
      .rst_i,
      .toggle_i (toggle),
      .edge_i   (beam_edge),
      .valid_o  (edge_valid),
      .edge_o   (line_edge),
      .pending_o(edge_pending)
  );

  wf16_sequencer u_sequencer (
      .clk_i,
      .rst_i,
      .edge_i         (line_edge),
      .committing_i   (committing),
      .raster_start_o (raster_start),
      .raster_enable_o(raster_enable),
      .raster_live_o  (raster_live),
      .raster_done_i  (raster_done),
      .row_o          (row),
      .launch_o       (launch),
      .clear_o        (clear),
      .reading_i      (reading),
      .finished_i     (finished),
      .globals_i      (globals),
      .summary_o      (summary),
      .drawing_o,
      .cut_o
  );

  assign cut_pixels_o = summary.finished;
  assign pix_fast_o   = beam_edge.fast;

  // ---- Memories

  logic sram_idle, ddr3_idle;
  wants_t want, cpu_want, raster_want, slots_want;
  requesters_t sram_grant, ddr3_grant, sram_replied, ddr3_replied, granted, replied;
  offer_t [Requesters-1:0] units;
  offer_t [SlotRequesters-1:0] slot_units;
  unit_t raster_unit;
  logic [15:0] sram_word;
  logic [127:0] ddr3_burst;
  access_t access;
  logic [4:0] page;

  assign want = cpu_want | slots_want | (raster_live ? raster_want : '0);
  assign sram_want_o = want.sram;
  assign ddr3_want_o = want.ddr3;
  assign granted = sram_grant | ddr3_grant;
  assign replied = sram_replied | ddr3_replied;
  assign units = $bits(units)'({slot_units, offer_t'(raster_unit), offer_t'(0)});

  wf16_sram_port u_sram (
      .clk_i,
      .rst_i,
      .want_i     (sram_want_o),
      .units_i    (units),
      .cpu_i      (access),
      .grant_o    (sram_grant),
      .replied_o  (sram_replied),
      .word_o     (sram_word),
      .idle_o     (sram_idle),
      .slow_i     (sram_slow_i),
      .start_o    (sram_start_o),
      .requester_o(sram_requester_o),
      .address_o  (sram_address_o),
      .write_o    (sram_write_o),
      .lanes_o    (sram_lanes_o),
      .wdata_o    (sram_wdata_o),
      .rdata_i    (sram_rdata_i)
  );

  if (HasDdr3 != 0) begin : g_ddr3
    wf16_ddr3_port u_ddr3 (
        .clk_i,
        .rst_i,
        .abandon_i  (clear),
        .want_i     (ddr3_want_o),
        .units_i    (units),
        .cpu_i      (access),
        .page_i     (page),
        .grant_o    (ddr3_grant),
        .replied_o  (ddr3_replied),
        .burst_o    (ddr3_burst),
        .idle_o     (ddr3_idle),
        .start_o    (ddr3_start_o),
        .valid_o    (ddr3_valid_o),
        .ready_i    (ddr3_ready_i),
        .requester_o(ddr3_requester_o),
        .address_o  (ddr3_address_o),
        .write_o    (ddr3_write_o),
        .lanes_o    (ddr3_lanes_o),
        .wdata_o    (ddr3_wdata_o),
        .rvalid_i   (ddr3_rvalid_i),
        .rdata_i    (ddr3_rdata_i)
    );
  end else begin : g_no_ddr3
    logic unused_ddr3;
    assign unused_ddr3 = ^{ddr3_ready_i, ddr3_rvalid_i, ddr3_rdata_i, page};
    assign {ddr3_grant, ddr3_replied, ddr3_burst} = '0;
    assign {ddr3_start_o, ddr3_valid_o, ddr3_requester_o, ddr3_address_o} = '0;
    assign {ddr3_write_o, ddr3_lanes_o, ddr3_wdata_o} = '0;
    assign ddr3_idle = 1'b1;
  end

  // ---- Registers

  write_t committed, cpu_word, raster_write;
  logic reads, queued, control_write, sweeping, queue_full, control_live, meters_live;
  logic animate, rewind, measuring, clear_meters;
  logic [15:0] control_word, meters_word, slack;
  control_measured_t measured;
  logic [31:0] crc;

  wf16_cpu_bus #(
      .HasDdr3(HasDdr3)
  ) u_cpu (
      .clk_i,
      .rst_i,
      .strobe_i    (cpu_strobe_i),
      .write_i     (cpu_write_i),
      .address_i   (cpu_address_i),
      .wdata_i     (cpu_wdata_i),
      .ready_o     (cpu_ready_o),
      .rdata_o     (cpu_rdata_o),
      .access_o    (access),
      .sweeping_i  (sweeping),
      .sweep_word_i(committed.offset[13:1]),
      .queue_full_i(queue_full),
      .queue_o     (queued),
      .control_o   (control_write),
      .word_o      (cpu_word),
      .reads_o     (reads),
      .live_i      (control_live || meters_live),
      .live_word_i (meters_live ? meters_word : control_word),
      .want_o      (cpu_want),
      .granted_i   (granted[CpuRequester]),
      .replied_i   (replied[CpuRequester]),
      .sram_word_i (sram_word),
      .ddr3_burst_i(ddr3_burst)
  );

  wf16_write_queue u_queue (
      .clk_i,
      .rst_i,
      .queue_i     (queued),
      .word_i      (cpu_word),
      .full_o      (queue_full),
      .boundary_i  (line_edge.boundary),
      .committing_o(committing),
      .direct_i    (raster_live ? raster_write : '0),
      .sweeping_o  (sweeping),
      .write_o     (committed)
  );

  wf16_global_regs u_globals (
      .clk_i,
      .write_i  (committed),
      .globals_o(globals)
  );

  wf16_raster #(
      .HasDdr3(HasDdr3)
  ) u_raster (
      .clk_i,
      .enable_i    (raster_enable),
      .start_i     (raster_start),
      .y_i         (row.y),
      .globals_i   (globals),
      .write_o     (raster_write),
      .done_o      (raster_done),
      .want_o      (raster_want),
      .unit_o      (raster_unit),
      .granted_i   (granted),
      .replied_i   (replied),
      .sram_word_i (sram_word),
      .ddr3_burst_i(ddr3_burst)
  );

  wf16_control #(
      .Slots  (Slots),
      .HasDdr3(HasDdr3)
  ) u_control (
      .clk_i,
      .rst_i,
      .write_valid_i(control_write),
      .write_i      (cpu_word),
      .edge_i       (line_edge),
      .drawing_i    (drawing_o),
      .row_i        (row.y),
      .late_i       (late),
      .measured_i   (measured),
      .crc_i        (crc),
      .slack_i      (slack),
      .page_o       (page),
      .irq_o,
      .read_i       (reads),
      .offset_i     ({access.address[13:1], 1'b0}),
      .live_o       (control_live),
      .word_o       (control_word)
  );

  wf16_measurement u_measurement (
      .clk_i,
      .rst_i,
      .write_valid_i(control_write),
      .write_i      (cpu_word),
      .edge_valid_i (edge_valid),
      .edge_i       (line_edge),
      .drawing_i    (drawing_o),
      .animate_o    (animate),
      .rewind_o     (rewind),
      .measuring_o  (measuring),
      .clear_o      (clear_meters),
      .measured_o   (measured),
      .slack_o      (slack)
  );

  wf16_meters #(
      .Slots(Slots)
  ) u_meters (
      .clk_i,
      .clear_i         (clear_meters),
      .measuring_i     (measuring),
      .want_i          (want),
      .granted_i       (granted),
      .sram_start_i    (sram_start_o),
      .sram_requester_i(sram_requester_o),
      .sram_unit_i     (unit_t'(sram_address_o)),
      .ddr3_start_i    (ddr3_start_o),
      .ddr3_requester_i(ddr3_requester_o),
      .ddr3_unit_i     (ddr3_address_o),
      .read_i          (reads),
      .offset_i        ({access.address[13:1], 1'b0}),
      .live_o          (meters_live),
      .word_o          (meters_word)
  );

  // ---- The picture

  logic pixel_valid, shown_valid;
  pixel_t pixel;
  shown_t shown;

  wf16_layers #(
      .Slots      (Slots),
      .HasDdr3    (HasDdr3),
      .QueueDepth (QueueDepth),
      .ExtraStages(ExtraStages)
  ) u_layers (
      .clk_i,
      .rst_i,
      .launch_i    (launch),
      .clear_i     (clear),
      .cut_i       (cut_o),
      .write_i     (committed),
      .animate_i   (animate),
      .rewind_i    (rewind),
      .row_i       (row),
      .running_o   (running),
      .reading_o   (reading),
      .late_o      (late),
      .valid_o     (pixel_valid),
      .pixel_o     (pixel),
      .want_o      (slots_want),
      .units_o     (slot_units),
      .granted_i   (granted),
      .replied_i   (replied),
      .sram_word_i (sram_word),
      .ddr3_burst_i(ddr3_burst)
  );

  wf16_finisher u_finisher (
      .clk_i,
      .enable_i (running),
      .launch_i (launch),
      .clear_i  (clear),
      .write_i  (committed),
      .globals_i(globals),
      .y_i      (row.y),
      .valid_i  (pixel_valid),
      .pixel_i  (pixel),
      .valid_o  (shown_valid),
      .x_o      (finished),
      .pixel_o  (shown)
  );

  wf16_video u_video (
      .clk_i,
      .write_i    (shown_valid),
      .row_i      (row),
      .x_i        (finished),
      .pixel_i    (shown),
      .mode_i     (globals.mode),
      .summary_i  (summary),
      .measuring_i(measuring),
      .pix_clk_i,
      .pix_rst_i,
      .toggle_o   (toggle),
      .edge_o     (beam_edge),
      .crc_o      (crc),
      .hsync_o,
      .vsync_o,
      .active_o,
      .rgb_o
  );

  // ---- Rest

  // Pulses that follow the last activity, such as the slots' stop and the interrupt, need three more clocks.
  logic [2:0] stirred_q;

  always_ff @(posedge clk_i) begin
    if (drawing_o) begin
      stirred_q <= '1;
    end else if (rst_i || edge_valid || committing || cpu_strobe_i || !cpu_ready_o || !sram_idle || !ddr3_idle) begin
      stirred_q <= '1;
    end else begin
      stirred_q <= stirred_q >> 1;
    end
  end

  assign rest_o = stirred_q == '0 && !edge_pending && !edge_valid;
endmodule
