// Faults in every requester.
bit wrong_pixel = wf16_faults_pkg::planted("wrong-pixel");
bit wrong_address = wf16_faults_pkg::planted("wrong-address");
bit extra_read = wf16_faults_pkg::planted("extra-read");
bit missing_read = wf16_faults_pkg::planted("missing-read");
bit swapped_reads = wf16_faults_pkg::planted("swapped-reads");
bit hang = wf16_faults_pkg::planted("hang");
bit broken_assertion = wf16_faults_pkg::planted("assertion");

wire at_victim = pointer_i.address >> 1 == wf16_faults_pkg::Victim >> 1;
wire near_victim = pointer_i.address >> 2 == wf16_faults_pkg::Victim >> 2;

// The cache forgets a word, so the pixels stay right.
wire forgets = extra_read && lookup_i && pointer_i.address == wf16_faults_pkg::Victim + 1;

wire faulty_push_i = push_i && !(hang && at_victim);
wire faulty_lookup_i = lookup_i && !(missing_read && at_victim);
wire [15:0] faulty_sram_word_i = sram_word_i ^ 16'(wrong_pixel && sram_word_i == wf16_faults_pkg::Marker) << 8;
pointer_t faulty_pointer_i;
always_comb begin
  faulty_pointer_i = pointer_i;
  faulty_pointer_i.address[14] ^= wrong_address && at_victim;
  faulty_pointer_i.address[1] ^= swapped_reads && near_victim;
end

always_ff @(posedge clk_i) assert (!(broken_assertion && push_i && at_victim)) else $error("planted");
