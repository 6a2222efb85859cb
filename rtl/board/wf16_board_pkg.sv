package wf16_board_pkg;
  // One byte access. Its owner holds it, with `valid`, until it is told that it is done.
  typedef struct packed {
    logic        valid;
    logic        write;
    logic [23:0] address;
    logic [7:0]  data;
  } bus_request_t;
endpackage
