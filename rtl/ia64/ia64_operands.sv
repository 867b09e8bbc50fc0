// The general and floating-point register files, with their bypasses, and the registers that hold
// the operands of execute. All addresses are physical.
module ia64_operands
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,

    // The instruction in decode.
    input  sources_t sources_i,
    input  logic     reads_fr_i,
    output logic     interlock_o,  // A source is not ready.
    input  logic     issue_i,

    // Values on their way to the files: from execute, and from writeback. The older is written
    // with `write_i`.
    input bypass_t newer_i,
    input bypass_t older_i,
    input logic    write_i,

    // As in ia64_gr_file.
    input logic clear_i,
    input reg_t clear_first_i,
    input reg_t clear_end_i,

    // What the files hold at r2 and f2, for the stack engine and the host.
    output gr_t stored_gr_o,
    output fr_t stored_fr_o,

    output gr_t r2_o,
    output gr_t r3_o,
    output fr_t f2_o,
    output fr_t f3_o,
    output fr_t f4_o
);

  gr_t stored_r3;

  ia64_gr_file u_general (
      .clk_i,
      .r2_addr_i   (sources_i.r2),
      .r2_o        (stored_gr_o),
      .r3_addr_i   (sources_i.r3),
      .r3_o        (stored_r3),
      .write_i     (write_i && older_i.file == FileGr),
      .write_addr_i(older_i.physical),
      .write_data_i(gr_t'(older_i.value)),
      .clear_i,
      .clear_first_i,
      .clear_end_i
  );

  fr_t floats_q[128];

  function automatic fr_t stored_float(reg_t addr);
    return addr[6:1] != '0 ? floats_q[addr] : addr[0] ? One : '0;
  endfunction

  always_comb begin
    stored_fr_o = '0;
    if (reads_fr_i) stored_fr_o = stored_float(sources_i.f2);
  end

  always_ff @(posedge clk_i) begin
    if (write_i && older_i.file == FileFr) floats_q[older_i.physical] <= older_i.value;
  end

  function automatic logic is_source(file_e file, reg_t physical);
    logic is_gr = physical == sources_i.r2 || physical == sources_i.r3;
    logic is_fr = physical == sources_i.f2 || physical == sources_i.f3 || physical == sources_i.f4;
    return file == FileGr ? is_gr : file == FileFr && is_fr;
  endfunction

  assign interlock_o = (is_source(newer_i.file, newer_i.physical) && newer_i.late) ||
      (is_source(older_i.file, older_i.physical) && older_i.late);

  function automatic value_t newest(file_e file, reg_t addr, value_t stored);
    value_t value = stored;
    if (older_i.file == file && older_i.physical == addr) value = older_i.value;
    if (newer_i.file == file && newer_i.physical == addr) value = newer_i.value;
    return value;
  endfunction

  always_ff @(posedge clk_i) begin
    if (issue_i) begin
      r2_o <= gr_t'(newest(FileGr, sources_i.r2, value_t'(stored_gr_o)));
      r3_o <= gr_t'(newest(FileGr, sources_i.r3, value_t'(stored_r3)));
      if (reads_fr_i) begin
        f2_o <= newest(FileFr, sources_i.f2, stored_fr_o);
        f3_o <= newest(FileFr, sources_i.f3, stored_float(sources_i.f3));
        f4_o <= newest(FileFr, sources_i.f4, stored_float(sources_i.f4));
      end
    end
  end

endmodule
