// A Yosys techmap that turns each cover into an assertion that its case never happens, for a solver to refute.
module \$cover (
    input A,
    input EN
);
  \$assert _TECHMAP_REPLACE_ (.A(!A), .EN(EN));
endmodule
