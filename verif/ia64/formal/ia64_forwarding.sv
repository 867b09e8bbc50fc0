// Whatever the instructions, wait states and halts:
//
// - the physical registers of the instruction in execute are those that its names have now, and
//   so is the one behind the name that a beat reports;
// - its operands, but for constants, are what those registers hold once all earlier steps are
//   written.
module ia64_forwarding
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic debug_halted_o,

    input frame_t   cfm,
    input reg_t     bottom,
    input logic     x_valid_q,
    input decoded_t x_decoded_q,
    input places_t  x_places_q,
    input gr_t      r2,
    input gr_t      r3,
    input fr_t      f2,
    input fr_t      f3,
    input fr_t      f4,
    input step_t    w_step,
    input bypass_t  w_write
);

  sources_t sources;
  places_t places, w_places;

  ia64_rename u_execute_names (
      .fields_i  (x_decoded_q.fields),
      .reads_r2_i(x_decoded_q.controls.reads_r2),
      .reads_r3_i(x_decoded_q.controls.reads_r3),
      .reads_fr_i(x_decoded_q.controls.reads_fr),
      .file_i    (x_decoded_q.controls.file),
      .cfm_i     (cfm),
      .bottom_i  (bottom),
      .sources_o (sources),
      .places_o  (places)
  );

  ia64_rename u_writeback_name (
      .fields_i  ('{r1: w_step.name, default: '0}),
      .reads_r2_i(1'b0),
      .reads_r3_i(1'b0),
      .reads_fr_i(1'b0),
      .file_i    (w_write.file),
      .cfm_i     (cfm),
      .bottom_i  (bottom),
      .sources_o (),
      .places_o  (w_places)
  );

  // One physical register of each file, any one, stands for all. It powers up with any number.
  reg_t watched_q;
  value_t general, floating;

  always_ff @(posedge clk_i) watched_q <= watched_q;

  assign general = ia64_core.u_registers.u_operands.u_general.has_value[watched_q] ?
      82'(ia64_core.u_registers.u_operands.u_general.registers_q[watched_q]) : '0;
  assign floating = ia64_core.u_registers.u_operands.floats_q[watched_q];

  function automatic logic is_right(file_e file, reg_t source, value_t operand);
    value_t newest = file == FileGr ? general : floating;
    logic is_constant = source == '0 || (file == FileFr && source == 7'd1);
    if (source != watched_q || is_constant) return 1'b1;
    if (w_write.file == file && w_write.physical == source && w_step.last) begin
      if (w_write.late) return 1'b0;
      newest = file == FileGr ? 82'(gr_t'(w_write.value)) : w_write.value;
    end
    return operand == newest;
  endfunction

  // A load that increments its base may overwrite its own increment before it ends.
  logic has_own_load;
  assign has_own_load = ia64_core.u_sequencer.loaded_q;

  always_comb begin
    if (w_write.file inside {FileGr, FileFr} && !w_step.of_stack)
      assert (w_write.physical == w_places.target);
    if (x_valid_q && !debug_halted_o) begin
      assert (x_places_q == places);
      if (!has_own_load) begin
        assert (is_right(FileGr, sources.r2, 82'(r2)));
        assert (is_right(FileGr, sources.r3, 82'(r3)));
      end
      if (x_decoded_q.controls.reads_fr) begin
        assert (is_right(FileFr, sources.f2, f2));
        assert (is_right(FileFr, sources.f3, f3));
        assert (is_right(FileFr, sources.f4, f4));
      end
      cover (w_write.file == FileGr && w_write.physical == sources.r3 && sources.r3 == watched_q);
    end
  end

endmodule

bind ia64_core ia64_forwarding u_forwarding (.*);
