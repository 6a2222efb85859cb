// Faults in an arbiter: it overlooks some request lines.
bit fixed_priority = wf16_faults_pkg::planted(CpuFirst ? "wrong-grant" : "wrong-ddr3-grant");
bit cpu_last = wf16_faults_pkg::planted("cpu-last");

requesters_t faulty_want_i;
always_comb begin
  faulty_want_i = want_i;
  if (fixed_priority && want_i[3]) faulty_want_i[5] = 1'b0;
  if (cpu_last && want_i[3]) faulty_want_i[0] = 1'b0;
end
