// Which fault is switched on, and the places in the test scenes at which faults strike.
package wf16_faults_pkg;
  localparam logic [26:0] Victim = 27'h10000 + 3 * 640 + 200;  // texels 200 and 201 of a bitmap's row 3
  localparam logic [15:0] Marker = 16'h0202;  // what they hold, and no others

  // The file "fault" in the working directory names one, or none.
  function automatic bit planted(string name);
    int file, words;
    string chosen;
    file = $fopen("fault", "r");
    if (file == 0) return 1'b0;
    words = $fscanf(file, "%s", chosen);
    $fclose(file);
    return words == 1 && chosen == name;
  endfunction
endpackage
