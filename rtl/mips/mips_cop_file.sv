// The W registers, which hold the FPU's, and the COP2 registers. A read takes a cycle, and sees a
// write of the same cycle. The outputs hold until the next read.
//
// With `paired_i` (FR=0), word 1 of an even W register stands for word 0 of the odd one above it.
// So word 0 lies in two banks, even and odd, and a double is one access to each.
module mips_cop_file
  import mips_cop_pkg::*;
#(
    parameter bit Fpu  = 1'b1,
    parameter bit Msa  = 1'b1,  // Without it, a W register has two words.
    parameter bit Cop2 = 1'b1
) (
    input logic clk_i,
    input logic paired_i,

    input  logic    read_i,
    input  logic    s_is_cop2_i,
    input  index_t  s_index_i,
    input  index_t  t_index_i,
    input  index_t  third_index_i,
    output vector_t s_o,
    output vector_t t_o,
    output vector_t third_o,

    input target_t target_i,
    input vector_t data_i
);

  localparam words_t Present = Msa ? Vector : Fpu ? Double : '0;

  (* ram_style = "distributed" *) logic [31:0] even_q[16], odd_q[16];
  (* ram_style = "distributed" *) logic [31:0] word1_q[32];
  (* ram_style = "distributed" *) logic [3:2][31:0] upper_q[32];
  (* ram_style = "distributed" *) logic [1:0][31:0] cop2_q[32];

  index_t index;
  words_t w_words;
  logic [1:0] cop2_words;
  logic writes_pair, writes_even, writes_odd, writes_word1;
  logic [31:0] odd_data;

  assign index = target_i.index;
  assign w_words = target_i.is_cop2 ? '0 : target_i.words & Present;
  assign cop2_words = Cop2 && target_i.is_cop2 ? target_i.words[1:0] : '0;
  assign writes_pair = w_words[1] && paired_i;
  assign writes_even = w_words[0] && !index[0];
  assign writes_odd = (w_words[0] && index[0]) || writes_pair;
  assign writes_word1 = w_words[1] && !paired_i;
  assign odd_data = writes_pair ? data_i[1] : data_i[0];

  function automatic vector_t read_w(index_t at);
    logic same_pair = at[4:1] == index[4:1];
    logic [31:0] even = writes_even && same_pair ? data_i[0] : even_q[at[4:1]];
    logic [31:0] odd = writes_odd && same_pair ? odd_data : odd_q[at[4:1]];
    vector_t value = {upper_q[at], word1_q[at], at[0] ? odd : even};
    for (int i = 1; i < 4; i++) begin
      if (w_words[i] && at == index) value[i] = data_i[i];
    end
    if (paired_i) value[1] = odd;
    return value & {{64{Msa}}, {64{Fpu}}};
  endfunction

  function automatic vector_t read_cop2(index_t at);
    vector_t value = 128'(cop2_q[at]);
    for (int i = 0; i < 2; i++) begin
      if (cop2_words[i] && at == index) value[i] = data_i[i];
    end
    return value;
  endfunction

  always_ff @(posedge clk_i) begin
    if (read_i) begin
      if (Cop2 && s_is_cop2_i) s_o <= read_cop2(s_index_i);
      else s_o <= read_w(s_index_i);
      t_o <= read_w(t_index_i);
      third_o <= read_w(third_index_i);
    end

    if (writes_even) even_q[index[4:1]] <= data_i[0];
    if (writes_odd) odd_q[index[4:1]] <= odd_data;
    if (writes_word1) word1_q[index] <= data_i[1];
    for (int i = 0; i < 2; i++) begin
      if (w_words[2+i]) upper_q[index][2+i] <= data_i[2+i];
      if (cop2_words[i]) cop2_q[index][i] <= data_i[i];
    end
  end

endmodule
