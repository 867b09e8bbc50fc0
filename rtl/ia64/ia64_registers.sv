// The general and floating-point registers, by name. Renaming, one read port and the write port
// are shared: the host has them while the core is halted, and the stack engine reads while nothing
// may issue.
module ia64_registers
  import assay_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,

    // The instruction in decode, and its operands from the cycle after it issues.
    /* verilator lint_off UNUSEDSIGNAL */
    input  decoded_t decoded_i,    // Only its registers matter.
    /* verilator lint_on UNUSEDSIGNAL */
    input  frame_t   cfm_i,
    input  reg_t     bottom_i,
    output places_t  places_o,
    output logic     interlock_o,
    input  logic     issue_i,
    output gr_t      r2_o,
    output gr_t      r3_o,
    output fr_t      f2_o,
    output fr_t      f3_o,
    output fr_t      f4_o,

    // As in ia64_operands.
    input bypass_t newer_i,
    input bypass_t older_i,
    input logic    write_i,

    // The stack engine.
    input  logic stack_reads_i,
    input  reg_t oldest_i,
    output gr_t  oldest_o,
    input  logic clear_i,
    input  reg_t clear_first_i,
    input  reg_t clear_end_i,

    // The host. Registers past the frame are absent, since dirty ones may lie there.
    input  logic             halted_i,
    input  reg_addr_t        host_addr_i,
    input  word_t            host_special_i,  // The register, if it is in another file.
    output logic      [31:0] host_rdata_o,
    input  logic             host_write_i,
    input  logic      [31:0] host_wdata_i,
    output word_t            host_special_o   // That register, with the word written.
);

  reg_t host_name;
  file_e host_file;

  assign host_name = reg_t'(host_addr_i.number);

  always_comb begin
    host_file = FileNone;
    if (halted_i) begin
      if (host_addr_i.number < RegFr && is_in_frame(host_name, cfm_i.sof)) host_file = FileGr;
      if (host_addr_i.number inside {[RegFr + 10'd2 : RegPr - 10'd1]}) host_file = FileFr;
    end
  end

  fields_t fields;
  sources_t renamed, sources;
  logic reads_fr;

  assign reads_fr = halted_i ? host_file == FileFr : decoded_i.controls.reads_fr;

  always_comb begin
    fields = decoded_i.fields;
    if (halted_i) fields.r2 = host_name;
  end

  ia64_rename u_rename (
      .fields_i  (fields),
      .reads_r2_i(halted_i || decoded_i.controls.reads_r2),
      .reads_r3_i(decoded_i.controls.reads_r3),
      .reads_fr_i(reads_fr),
      .file_i    (decoded_i.controls.file),
      .cfm_i,
      .bottom_i,
      .sources_o (renamed),
      .places_o
  );

  always_comb begin
    sources = renamed;
    if (stack_reads_i && !halted_i) sources.r2 = oldest_i;
  end

  fr_t stored_fr;
  bypass_t write;

  always_comb begin
    value_t stored, written;
    {stored, written, host_rdata_o, host_special_o} = '0;
    write = older_i;
    if (halted_i) begin
      stored = host_file == FileGr ? 82'(oldest_o) :
          host_file == FileFr ? stored_fr : 82'(host_special_i);
      host_rdata_o = word_of(stored, host_addr_i.word);
      written = with_word(stored, host_addr_i.word, host_wdata_i);
      host_special_o = word_t'(written);
      write = '{host_file, host_file == FileFr ? renamed.f2 : renamed.r2, 1'b0, written};
    end
  end

  ia64_operands u_operands (
      .clk_i,
      .sources_i  (sources),
      .reads_fr_i (reads_fr),
      .interlock_o,
      .issue_i,
      .newer_i,
      .older_i    (write),
      .write_i    (write_i || host_write_i),
      .clear_i,
      .clear_first_i,
      .clear_end_i,
      .stored_gr_o(oldest_o),
      .stored_fr_o(stored_fr),
      .r2_o,
      .r3_o,
      .f2_o,
      .f3_o,
      .f4_o
  );

endmodule
