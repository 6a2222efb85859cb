// Replays one frame of a vector folder on wf16_core, in any simulator, and checks every request and line.
//
//     +folder=DIR   +frame=N (0)   +lines=N (all; then the CRC and signature registers are checked too)
//
// It prints PASS, or ends with $fatal. Define WF16_NETLIST for a core that has no parameters.
`timescale 1ps / 1ps
module replay_tb #(
    parameter int Slots = 8,
    parameter int HasDdr3 = 1,
    parameter int RequestWords = 1 << 21
);
  localparam int Requesters = 18, Ddr3Latency = 24, PatienceLines = 800;
  localparam logic [23:0] Registers = 24'hF0_0000;
  localparam int Raster = 'h006, Arm = 'h120, Crc = 'h124, Meter = 'h400, Signature = 'h480;
  localparam int ArmAt = 0, CrcAt = 1, SignaturesAt = 2, CountsAt = 20, HeightAt = 29, LinesAt = 32;

  logic [15:0] sram[0:(1<<20)-1];
  logic [127:0] ddr3[0:(HasDdr3 != 0 ? 1 << 23 : 1)-1];
  logic [15:0] registers[0:8191];
  logic [31:0] results[0:LinesAt+539];
  logic [31:0] requests[0:RequestWords-1];

  // ---- The core, its clocks and its memories

  logic clk = 0, pix_clk = 0, rst = 1, strobe = 0, write = 0;
  logic [23:0] address = 0;
  logic [7:0] wdata = 0;
  wire fast, rest, hsync, vsync, active, ready, sram_start, ddr3_start, drawing, cut;
  wire [23:0] rgb;
  wire [7:0] rdata;
  wire [4:0] sram_requester, ddr3_requester;
  wire [19:0] sram_address;
  wire [22:0] ddr3_address;
  logic [Ddr3Latency-1:0] reads = 0;
  logic [23*Ddr3Latency-1:0] read_addresses = 0;

  wf16_core
`ifndef WF16_NETLIST
  #(.Slots(Slots), .HasDdr3(HasDdr3), .QueueDepth(HasDdr3 != 0 ? 64 : 32))
`endif
  u_core (
      .clk_i(clk), .rst_i(rst), .pix_clk_i(pix_clk), .pix_rst_i(rst), .pix_fast_o(fast), .rest_o(rest),
      .hsync_o(hsync), .vsync_o(vsync), .active_o(active), .rgb_o(rgb),
      .cpu_strobe_i(strobe), .cpu_write_i(write), .cpu_address_i(address), .cpu_wdata_i(wdata),
      .cpu_ready_o(ready), .cpu_rdata_o(rdata), .irq_o(),
      .sram_slow_i(1'b0), .sram_want_o(), .sram_start_o(sram_start), .sram_requester_o(sram_requester),
      .sram_address_o(sram_address), .sram_write_o(), .sram_lanes_o(), .sram_wdata_o(),
      .sram_rdata_i(sram[sram_address]),
      .ddr3_want_o(), .ddr3_start_o(ddr3_start), .ddr3_valid_o(), .ddr3_ready_i(1'b1),
      .ddr3_requester_o(ddr3_requester), .ddr3_address_o(ddr3_address), .ddr3_write_o(), .ddr3_lanes_o(),
      .ddr3_wdata_o(), .ddr3_rvalid_i(reads[Ddr3Latency-1]),
      .ddr3_rdata_i(ddr3[read_addresses[23*Ddr3Latency-1-:23]]),
      .drawing_o(drawing), .cut_o(cut), .cut_pixels_o()
  );

  logic cpu_busy = 1;

  // The core's clock is left out while it rests.
  initial forever begin
    #5000 clk = cpu_busy || rest !== 1'b1 || reads != 0;
    #5000 clk = 0;
  end

  initial forever #(fast === 1'b1 ? 13423 : 19861) pix_clk = !pix_clk;

  always @(posedge clk) begin
    reads <= rst ? '0 : {reads[Ddr3Latency-2:0], ddr3_start};
    read_addresses <= {read_addresses[23*(Ddr3Latency-1)-1:0], ddr3_address};
  end

  // ---- Requests. Each requester has a place in the one list

  logic armed = 0, checking = 0, was_drawing = 0;
  int row = 0, compared = 0;
  int run_at[0:Requesters-1], taken[0:Requesters-1], run_row[0:Requesters-1];

  function automatic logic is_heading(input logic [31:0] word);
    return word[31:24] === 8'hFF;
  endfunction

  // Moves to the requester's next run, or to the end, whose row is $FFFF.
  task automatic next_run(input int requester);
    int at;
    logic [31:0] word;
    at = run_at[requester] + 1;
    word = requests[at];
    if (is_heading(word)) begin
      while (word !== '1 && !(is_heading(word) && word[7:0] == 8'(requester))) begin
        at = at + 1;
        if (at >= RequestWords) $fatal(1, "FAIL: the requests are incomplete, or RequestWords is too small");
        word = requests[at];
      end
      run_row[requester] = 32'(word[23:8]);
      at = at + 1;
    end
    run_at[requester] = at;
    taken[requester]  = 0;
  endtask

  task automatic check_request(input int requester, input logic [31:0] unit);
    logic [31:0] run, expected;
    run = requests[run_at[requester]];
    expected = (run & 32'h80FF_FFFF) + taken[requester];
    if (run_row[requester] != row) $fatal(1, "FAIL row %0d: requester %0d also read %h", row, requester, unit);
    if (unit !== expected) $fatal(1, "FAIL row %0d: requester %0d read %h, not %h", row, requester, unit, expected);
    compared = compared + 1;
    if (taken[requester] == 32'(run[30:24])) next_run(requester);
    else taken[requester] = taken[requester] + 1;
  endtask

  always @(posedge clk) begin
    if (checking) begin
      if (cut !== 1'b0) $fatal(1, "FAIL row %0d: it was cut", row);
      if (sram_start !== 1'b0) check_request(32'(sram_requester), {12'h000, sram_address});
      if (ddr3_start !== 1'b0) check_request(32'(ddr3_requester), {9'h100, ddr3_address});
      if (was_drawing && !drawing) begin
        for (int i = 0; i < Requesters; i++) begin
          if (run_row[i] <= row) $fatal(1, "FAIL row %0d: requester %0d left out requests", row, i);
        end
        row = row + 1;
      end
      was_drawing = drawing;
    end
  end

  // ---- Pixels

  logic was_active = 0, was_vsync = 1;
  logic [31:0] crc = '1;
  int frames = 0, line = 0, quiet_pixels = 0;

  function automatic logic [31:0] add_byte(input logic [31:0] sum, input logic [7:0] value);
    sum = sum ^ 32'(value);
    repeat (8) sum = sum >> 1 ^ {32{sum[0]}} & 32'hEDB8_8320;
    return sum;
  endfunction

  always @(posedge pix_clk) begin
    quiet_pixels = quiet_pixels + 1;
    if (quiet_pixels > 1120 * PatienceLines) $fatal(1, "FAIL: there is no vertical sync");
    if (was_vsync && vsync === 1'b0 && !rst) begin
      quiet_pixels = 0;
      if (checking) $fatal(1, "FAIL: the frame ended after %0d lines", line);
      if (armed) frames = frames + 1;
      checking = frames == results[ArmAt];
    end
    if (checking && active) begin
      crc = add_byte(add_byte(add_byte(crc, rgb[23:16]), rgb[15:8]), rgb[7:0]);
    end else if (checking && was_active) begin
      if (~crc !== results[LinesAt+line]) begin
        $fatal(1, "FAIL line %0d: its pixels' CRC is %h, not %h", line, ~crc, results[LinesAt+line]);
      end
      crc = '1;
      line = line + 1;
      checking = line != results[HeightAt];
    end
    was_active = active;
    was_vsync  = vsync;
  end

  // ---- The CPU

  task automatic bus_cycle(input logic writes, input int offset, input logic [7:0] value);
    @(negedge clk);
    {strobe, write, address, wdata} = {1'b1, writes, Registers + 24'(offset), value};
    @(negedge clk);
    strobe = 0;
    repeat (5) @(negedge clk);
    while (ready !== 1'b1) @(negedge clk);
  endtask

  task automatic write_register(input int offset, input logic [15:0] value);
    bus_cycle(1, offset, value[7:0]);
    bus_cycle(1, offset + 1, value[15:8]);
  endtask

  task automatic check_register(input int offset, input logic [31:0] expected);
    logic [31:0] value;
    for (int i = 0; i < 4; i++) begin
      bus_cycle(0, offset + i, 0);
      value = {rdata, value[31:8]};
    end
    if (value !== expected) $fatal(1, "FAIL: the register at %h reads %h, not %h", 16'(offset), value, expected);
  endtask

  string folder;
  int frame, lines;

  function automatic logic has_file(input string path);
    int file;
    file = $fopen(path, "r");
    if (file == 0) return 0;
    $fclose(file);
    return 1;
  endfunction

  task automatic load_folder;
    string number, path;
    if (!$value$plusargs("folder=%s", folder)) $fatal(1, "FAIL: give +folder=DIR");
    if (!$value$plusargs("frame=%d", frame)) frame = 0;
    number = $sformatf("%04d.mem", frame);
    for (int i = 0; i < 8192; i++) registers[i] = 0;
    path = {folder, "/registers-", number};
    if (!has_file(path)) $fatal(1, "FAIL: there is no %s", path);
    $readmemh(path, registers);
    path = {folder, "/results-", number};
    $readmemh(path, results);
    path = {folder, "/requests-", number};
    $readmemh(path, requests);
    path = {folder, "/memory-sram.mem"};
    if (has_file(path)) $readmemh(path, sram);
    path = {folder, "/memory-ddr3.mem"};
    if (has_file(path)) $readmemh(path, ddr3);
    if ((results[HeightAt] > 0 && is_heading(requests[0])) !== 1'b1) $fatal(1, "FAIL: the folder is incomplete");
    if (!$value$plusargs("lines=%d", lines) || lines < 1 || lines > results[HeightAt]) lines = results[HeightAt];
  endtask

  initial begin
    load_folder();
    for (int i = 0; i < Requesters; i++) begin
      run_at[i] = -1;
      next_run(i);
    end
    repeat (64) @(negedge clk);
    rst = 0;
    for (int i = 0; i < 8192; i++) if (registers[i] != 0 && 2 * i != Raster) write_register(2 * i, registers[i]);
    write_register(Raster, registers[Raster/2]);
    write_register(Arm, 16'(results[ArmAt]));
    armed = 1;
    cpu_busy = 0;
    wait (line == lines);
    if (lines == results[HeightAt]) begin
      #100_000_000 cpu_busy = 1;  // three lines
      check_register(Crc, results[CrcAt]);
      for (int i = 0; i < Requesters; i++) check_register(Signature + 4 * i, results[SignaturesAt+i]);
      for (int i = 0; i < Slots; i++) check_register(Meter + 16 * i, results[CountsAt+i]);
    end
    if (row == 0) $fatal(1, "FAIL: no row was drawn");
    $display("PASS %s: %0d lines and %0d requests compared", folder, line, compared);
    $finish;
  end
endmodule
