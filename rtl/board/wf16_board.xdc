# Timing constraints for wf16_board. NOT RUN: no Vivado has read this file.
#
# It holds no pin numbers, since none was confirmed for either board. It is written for wf16_board as the top,
# with its clocks on ports. Under a top of your own, drop the create_clock lines for clocks that an MMCM or the
# MIG makes, and put their names in the four variables.

create_clock -name core -period 10.000 [get_ports clk_i]
create_clock -name pix_slow -period 39.722 [get_ports pix_slow_clk_i]
create_clock -name pix_fast -period 26.846 [get_ports pix_fast_clk_i]
create_clock -name ui -period 6.000 [get_ports ui_clk_i]

set core [get_clocks core]
set slow [get_clocks pix_slow]
set fast [get_clocks pix_fast]
set ui [get_clocks ui]

# ---- Clock crossings. Each is bounded, not cut: an asynchronous clock group would override the bounds.

# The switch passes one pixel clock at a time, and its two gates talk through synchronisers.
set_clock_groups -logically_exclusive -group $slow -group $fast

# Pixel to core. The toggle of wf16_edge_sync is the one synchroniser. The edge word changes with it and is
# taken at least two core clocks later; the CRC is read lines after it has settled.
set_max_delay -datapath_only -from $slow -to $core 10.000
set_max_delay -datapath_only -from $fast -to $core 10.000

# Core to pixel: the reset, through a synchroniser, and the mode, the row summary and `measuring`, which are
# steady from a few core clocks after an edge until they are sampled, at the end of sync at the earliest.
# Pixels cross in dual-clock block RAM.
set_max_delay -datapath_only -from $core -to $slow 20.000
set_max_delay -datapath_only -from $core -to $fast 20.000

# The DDR3 adapter. A Gray count must arrive within one period of the faster clock; the words follow the counts.
set_max_delay -datapath_only -from $core -to $ui 6.000
set_max_delay -datapath_only -from $ui -to $core 6.000

# ---- Pins

# Through synchronisers, or steady. Set sram_slow_i from a constant in your own top.
set_false_path -from [get_ports {reset_ni locked_i debug_rx_i sram_slow_i}]
set_false_path -to [get_ports {debug_tx_o cpu_res_no cpu_irq_no sram_ce_no}]

# A read must get to the SRAM and back within its access. These figures are for a 10 ns part with sram_slow_i
# at 1: 20 ns, less the part's 10, leaves 6 out and 3 back, and 1 for the tracks. With sram_slow_i at 0 the
# part and the pins have 10 ns between them.
set_max_delay -datapath_only -from $core -to [get_ports {sram_address_o[*] sram_lanes_no[*] sram_oe_no}] 6.000
set_max_delay -datapath_only -from [get_ports {sram_data_io[*]}] -to $core 3.000

# WE falls half a clock after the address changes and rises half a clock before it changes again.
set_max_delay -datapath_only -from $core -to [get_ports {sram_we_no sram_data_io[*]}] 6.000

# The 65816 at 6.25 MHz has 80 ns for each half of PHI2, and write data is taken 40 ns after it rises.
set_max_delay -datapath_only -from $core -to [get_ports {cpu_phi2_o cpu_data_io[*]}] 6.000
set_max_delay -datapath_only -from [get_ports {cpu_address_i[*] cpu_data_io[*] cpu_vda_i cpu_vpa_i cpu_rwb_i}] \
    -to $core 4.000

# The video pins' delays depend on the encoder chip, and are yours to add.
