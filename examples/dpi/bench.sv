// A bench in SystemVerilog alone, for the module `CORE of the instruction set or subset `ISA.
// Define SPILLS if it has a register stack.
//
//   +assay_program=FILE  runs that program; without it, random programs run
//   +seed=N              of the random programs
//   +cycles=N            ends the simulation early

bind `CORE assay_retire_checker #(
    .Isa(`ISA),
    .AddrWidth($bits(retire_pc_o)),
    .DataWidth($bits(retire_mem_data_o)),
    .InsnWidth($bits(retire_insn_o)),
    .Lanes($bits(retire_reg_valid_o))
) u_checker (.*);

module bench #(
    parameter int unsigned AddrWidth  = 32,
    parameter int unsigned FetchBytes = 4,
    parameter int unsigned DataBytes  = 4
);
  import assay_pkg::*;
  import assay_dpi_pkg::*;

  localparam int unsigned MaxStall = 1000;

  logic clk_i = 1'b0, rst_ni = 1'b0;
  always #5 clk_i = !clk_i;

  logic imem_valid_o, imem_ready_i, imem_rvalid_i;
  logic dmem_valid_o, dmem_ready_i, dmem_rvalid_i, dmem_write_o;
  logic [AddrWidth-1:0] imem_addr_o, dmem_addr_o;
  logic [FetchBytes-1:0][7:0] imem_rdata_i;
  logic [DataBytes-1:0][7:0] dmem_rdata_i, dmem_wdata_o;
  logic [DataBytes-1:0] dmem_mask_o;
  logic retire_valid_o, retire_ready_i;
  logic debug_valid_i = 1'b0, debug_ready_o, debug_halted_o;
  logic [2:0] debug_op_i;
  logic [15:0] debug_addr_i;
  logic [31:0] debug_wdata_i, debug_rdata_o;

`ifdef SPILLS
  logic retire_spill_o;
  assign u_core.u_checker.is_spill = retire_spill_o;
`endif

  // The checker inside the core sees the rest of the retire port.
  `CORE u_core (
      .*,
      .retire_reg_valid_o(), .retire_reg_addr_o(), .retire_reg_data_o(),
      .retire_mem_mask_o(), .retire_mem_addr_o(), .retire_mem_data_o(),
      .retire_commit_o(), .retire_pc_o(), .retire_next_pc_o(), .retire_insn_o(), .retire_trap_o()
  );

  // Memory, with wait states.

  assay_byte_t memory[assay_long_t];

  function automatic assay_byte_t read_byte(assay_long_t address);
    return memory.exists(address) != 0 ? memory[address] : '0;
  endfunction

  always @(posedge clk_i) begin
    imem_ready_i <= $urandom_range(3) != 0;
    dmem_ready_i <= $urandom_range(3) != 0;
    retire_ready_i <= $urandom_range(3) != 0;
    imem_rvalid_i <= rst_ni && imem_valid_o && imem_ready_i;
    dmem_rvalid_i <= rst_ni && dmem_valid_o && dmem_ready_i;
    for (int i = 0; i < FetchBytes; i++) imem_rdata_i[i] <= read_byte(64'(imem_addr_o) + 64'(i));
    for (int i = 0; i < DataBytes; i++) begin
      dmem_rdata_i[i] <= read_byte(64'(dmem_addr_o) + 64'(i));
      if (rst_ni && dmem_valid_o && dmem_ready_i && dmem_write_o && dmem_mask_o[i]) begin
        memory[64'(dmem_addr_o)+64'(i)] = dmem_wdata_o[i];
      end
    end
  end

  // The host, which does what the checker asks. Its tasks begin and end at a falling edge.

  assay_word_t debug_result;
  assay_long_t total_commits = 0;

  task automatic operate(debug_op_e op, assay_request_t request);
    {debug_valid_i, debug_op_i} = {1'b1, op};
    {debug_addr_i, debug_wdata_i} = {request.address[15:0], request.value};
    do @(posedge clk_i); while (!debug_ready_o);
    debug_result = debug_rdata_o;
    @(negedge clk_i) debug_valid_i = 1'b0;
  endtask

  task automatic wait_until_halted(chandle handle);
    for (int unsigned stalled = 0; !debug_halted_o; stalled++) begin
      if (retire_valid_o) stalled = 0;
      if (stalled == MaxStall) assay_require(assay_checker_fail(handle, "the core hangs"));
      @(negedge clk_i);
    end
  endtask

  task automatic run_test(chandle handle);
    assay_request_t request;
    assay_word_t ended;
    assay_long_t commits;
    do begin
      assay_require(assay_checker_next_request(handle, request));
      case (request.kind)
        AssayWriteWord: operate(DebugWrite, request);
        AssayWriteMemory: begin
          for (int i = 0; i < request.count; i++) memory[request.address+64'(i)] = request.bytes[i];
        end
        AssayResume: begin
          operate(DebugResume, request);
          wait_until_halted(handle);
          $write("%s", assay_take_output(assay_checker_model(handle)));
        end
        AssayCheckWord: begin
          operate(DebugRead, request);
          assay_require(assay_checker_check_word(handle, 32'(request.address), debug_result));
        end
        AssayCheckMemory: begin
          for (assay_long_t at = request.address; at < request.address + 64'(request.count); at++)
            assay_require(assay_checker_check_byte(handle, at, read_byte(at)));
        end
        default: ;
      endcase
    end while (request.kind != AssayDone);
    assay_require(assay_model_progress(assay_checker_model(handle), ended, commits));
    total_commits += commits;
  endtask

  task automatic run_random_tests();
    assay_long_t seed = 1;
    chandle generator, test;
    void'($value$plusargs("seed=%d", seed));
    assay_require(assay_generator_new(`ISA, seed, "", generator));
    repeat (10) begin
      assay_require(assay_generator_program(generator, 1000, test));
      u_core.u_checker.load(test);
      assay_test_free(test);
      run_test(u_core.u_checker.handle);
    end
    assay_generator_free(generator);
  endtask

  initial begin
    repeat (3) @(negedge clk_i);
    rst_ni = 1'b1;
    // The checker has loaded the program by itself.
    if ($test$plusargs("assay_program=") != 0) run_test(u_core.u_checker.handle);
    else run_random_tests();
    $display("passed: %0d commits", total_commits);
    $finish;
  end

  initial begin
    int cycles;
    if ($value$plusargs("cycles=%d", cycles) != 0) begin
      repeat (cycles) @(posedge clk_i);
      $finish;
    end
  end

endmodule
