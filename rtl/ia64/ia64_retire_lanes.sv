// Lays out the register writes of a beat. Combinational. Each kind of register has its own lanes,
// one for each of its words.
module ia64_retire_lanes
  import assay_pkg::*;
  import ia64_pkg::*;
(
    input file_e    file_i,
    input reg_t     name_i,
    input value_t   value_i,
    input changes_t changes_i,
    input word_t    pr_i,
    input frame_t   cfm_i,
    input ar_e      which_ar_i,
    input word_t    ar_i,
    input ec_t      ec_i,
    input word_t    bsp_i,

    output logic [RetireLanes-1:0]       valid_o,
    output logic [RetireLanes-1:0][15:0] addr_o,
    output logic [RetireLanes-1:0][31:0] data_o
);

  function automatic logic [31:0] two_words(logic [9:0] number);
    return {reg_addr_t'{6'd1, number}, reg_addr_t'{6'd0, number}};
  endfunction

  function automatic logic [9:0] ar_number(ar_e ar);
    return RegAr | 10'(ArNumbers[ar]);
  endfunction

  logic [9:0] number;

  always_comb begin
    case (file_i)
      FileFr:  number = RegFr | 10'(name_i);
      FileBr:  number = RegBr | 10'(br_t'(name_i));
      default: number = 10'(name_i);
    endcase
  end

  assign valid_o = {
    changes_i.ec,
    {2{changes_i.bsp}},
    {2{changes_i.ar}},
    {2{changes_i.cfm}},
    {2{changes_i.pr}},
    file_i inside {FileGr, FileFr},
    {2{file_i != FileNone}}
  };
  assign addr_o = {
    16'(ar_number(ArEc)),
    two_words(ar_number(ArBsp)),
    two_words(ar_number(which_ar_i)),
    two_words(RegCfm),
    two_words(RegPr),
    reg_addr_t'{6'd2, number},
    two_words(number)
  };
  assign data_o = {32'(ec_i), bsp_i, ar_i, 64'(cfm_i), pr_i, 96'(value_i)};

endmodule
