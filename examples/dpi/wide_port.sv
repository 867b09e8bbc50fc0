// A stand-in for a core with 64-bit addresses and 128-bit registers. It retires one instruction of
// mips64, `fill.d $w1, $2`, and with +wrong it spoils the highest word.
module wide_port;
  import assay_dpi_pkg::*;

  localparam logic [63:0] Pc = 64'h1234_0000_1000, Value = 64'h0123_4567_89ab_cdef;
  localparam logic [31:0] Fill = 32'h7b03_105e;

  logic clk_i = 1'b0;
  logic [3:0][15:0] addresses;
  logic [127:0] result = {2{Value}};

  assay_retire_checker #(
      .Isa("mips64"), .AddrWidth(64), .DataWidth(64), .Lanes(4)
  ) u_checker (
      .clk_i, .rst_ni(1'b1), .retire_valid_o(1'b1), .retire_ready_i(1'b1),
      .retire_reg_valid_o('1), .retire_reg_addr_o(addresses), .retire_reg_data_o(result),
      .retire_mem_mask_o('0), .retire_mem_addr_o('0), .retire_mem_data_o('0),
      .retire_commit_o(1'b1), .retire_pc_o(Pc), .retire_next_pc_o(Pc + 4), .retire_insn_o(Fill),
      .retire_trap_o('0)
  );

  localparam assay_word_t PcAddress = 'h3f0, NextWord = 'h400;

  initial begin
    automatic chandle model = assay_checker_model(u_checker.handle);
    assay_word_t r2, w1;
    assay_require(assay_find_register("mips64", "r2", r2));
    assay_require(assay_find_register("mips64", "w1", w1));
    for (int word = 0; word < 2; word++) begin
      assay_require(assay_model_write_word(model, r2 + word * NextWord, Value[32*word+:32]));
      assay_require(assay_model_write_word(model, PcAddress + word * NextWord, Pc[32*word+:32]));
    end
    for (int i = 0; i < 4; i++) begin
      assay_require(assay_model_write_byte(model, Pc + 64'(i), Fill[8*i+:8]));
      addresses[i] = 16'(w1 + i * NextWord);
    end
    if ($test$plusargs("wrong") != 0) result[127] = 1'b1;
    #1 clk_i = 1'b1;
    #1 $display("passed");
    $finish;
  end

endmodule
