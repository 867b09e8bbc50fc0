// Decodes how a load, store or memop makes its address, and its condition. Combinational.
//
// Every width takes every mode, so hexagon_decode_memory decodes the width by itself.
module hexagon_decode_addressing
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic  enable_i,
    input word_t word_i,
    input logic  extended_i,

    output address_mode_t mode_o
);

  function automatic address_mode_t with_field(word_t field);
    address_mode_t mode = '0;
    mode.legal = 1'b1;
    mode.extendable = 1'b1;
    mode.field = field;
    return mode;
  endfunction

  function automatic address_mode_t with_offset(word_t field);
    address_mode_t mode = with_field(field);
    mode.scaled = 1'b1;
    mode.s = single(word_i[20:16]);
    return mode;
  endfunction

  function automatic address_mode_t absolute(word_t field);
    address_mode_t mode = with_field(field);
    mode.addressing.base = BaseZero;
    return mode;
  endfunction

  function automatic address_mode_t global_data(logic [15:0] field);
    address_mode_t mode = absolute(32'(field));
    mode.scaled = 1'b1;
    if (!extended_i) mode.addressing.base = BaseGp;
    return mode;
  endfunction

  function automatic address_mode_t absolute_set(logic [5:0] field);
    address_mode_t mode = absolute(32'(field));
    mode.update = single(word_i[20:16]);
    return mode;
  endfunction

  function automatic address_mode_t absolute_indexed(logic [5:0] field, logic [1:0] shift);
    address_mode_t mode = absolute(32'(field));
    mode.t = single(word_i[20:16]);
    mode.addressing.base = BaseOffset;
    mode.addressing.step = StepIndex;
    mode.addressing.shift = shift;
    return mode;
  endfunction

  function automatic address_mode_t indexed();
    address_mode_t mode = with_offset('0);
    mode.extendable = 1'b0;
    mode.t = single(word_i[12:8]);
    mode.addressing.step = StepIndex;
    mode.addressing.shift = {word_i[13], word_i[7]};
    return mode;
  endfunction

  function automatic address_mode_t post_increment(step_e step, logic signed [3:0] field);
    address_mode_t mode = with_offset(32'(field));
    mode.extendable = 1'b0;
    mode.update = mode.s;
    mode.addressing.step = step;
    mode.addressing.address = AddressS;
    mode.addressing.modifier = word_i[13];
    return mode;
  endfunction

  function automatic address_mode_t circular(step_e step, logic signed [3:0] field);
    address_mode_t mode = post_increment(step, field);
    mode.addressing.circular = 1'b1;
    return mode;
  endfunction

  function automatic address_mode_t bit_reversed();
    address_mode_t mode = post_increment(StepModifier, '0);
    mode.addressing.address = AddressReversed;
    return mode;
  endfunction

  function automatic address_mode_t only_if(logic negated, logic dot_new, logic [1:0] predicate,
                                            address_mode_t mode);
    mode.condition = '{used: 1'b1, negated: negated, dot_new: dot_new, predicate: predicate};
    return mode;
  endfunction

  // Class 3: indexed accesses, stores of constants, and memops.
  function automatic address_mode_t class_3(logic [27:0] w);
    casez (w)
      28'b0???_???_?????_??_?_?????_????????: return only_if(w[24], w[25], w[6:5], indexed());
      28'b100?_???_?????_??_?_?????_????????:
      return only_if(w[23], w[24], w[6:5], with_offset(32'(w[12:7])));
      28'b101?_???_?????_??_?_?????_?00?????: return indexed();
      28'b1100_0??_?????_??_?_?????_????????, 28'b111?_0??_?????_??_0_?????_????????:
      return with_offset(32'(w[12:7]));
      default: return '0;
    endcase
  endfunction

  // Class 4: conditional accesses with an offset, and global data.
  function automatic address_mode_t class_4(logic [27:0] w);
    casez (w)
      28'b0??0_???_?????_??_?_?????_?????0??:
      return only_if(w[26], w[25], w[1:0], with_offset(32'({w[13], w[7:3]})));
      28'b0??1_???_?????_??_0_?????_????????:
      return only_if(w[26], w[25], w[12:11], with_offset(32'(w[10:5])));
      28'b1??0_???_?????_??_?_?????_????????:
      return global_data({w[26:25], w[20:16], w[13], w[7:0]});
      28'b1??1_???_?????_??_?_?????_????????: return global_data({w[26:25], w[20:16], w[13:5]});
      default: return '0;
    endcase
  endfunction

  // Class 9: the other loads.
  function automatic address_mode_t class_9(logic [27:0] w);
    logic [5:0] address = {w[11:8], w[6:5]};
    casez (w)
      28'b0??_????_?????_??_?_????_????_?????:
      return with_offset(32'(signed'({w[26:25], w[13:5]})));
      28'b100_????_?????_??_?_0000_????_?????: return circular(StepOffset, w[8:5]);
      28'b100_????_?????_??_?_0001_0000_?????: return circular(StepIncrement, '0);
      28'b101_????_?????_??_0_0000_????_?????: return post_increment(StepOffset, w[8:5]);
      28'b101_????_?????_??_0_1???_?0??_?????: return absolute_set(address);
      28'b101_1???_?????_??_1_????_????_?????:
      return only_if(w[11], w[12], w[10:9], post_increment(StepOffset, w[8:5]));
      28'b110_????_?????_??_?_0000_0000_?????: return post_increment(StepModifier, '0);
      28'b110_????_?????_??_?_1???_????_?????: return absolute_indexed(address, {w[13], w[7]});
      28'b111_????_?????_??_?_0000_0000_?????: return bit_reversed();
      28'b111_1???_?????_??_1_????_?100_?????:
      return only_if(w[11], w[12], w[10:9], absolute(32'({w[20:16], w[8]})));
      default: return '0;
    endcase
  endfunction

  // Class 10: the other stores.
  function automatic address_mode_t class_10(logic [27:0] w);
    casez (w)
      28'b0??_1???_?????_??_?_?????_????????:
      return with_offset(32'(signed'({w[26:25], w[13], w[7:0]})));
      28'b100_1???_?????_??_?_?????_0????000: return circular(StepOffset, w[6:3]);
      28'b100_1???_?????_??_?_?????_00000010: return circular(StepIncrement, '0);
      28'b101_1???_?????_??_0_?????_0????000: return post_increment(StepOffset, w[6:3]);
      28'b101_1???_?????_??_0_?????_10??????: return absolute_set(w[5:0]);
      28'b101_1???_?????_??_1_?????_????????:
      return only_if(w[2], w[7], w[1:0], post_increment(StepOffset, w[6:3]));
      28'b110_1???_?????_??_?_?????_00000000: return post_increment(StepModifier, '0);
      28'b110_1???_?????_??_?_?????_1???????: return absolute_indexed(w[5:0], {w[13], w[6]});
      28'b111_1???_?????_??_?_?????_00000000: return bit_reversed();
      28'b111_1???_000??_??_?_?????_1???????:
      return only_if(w[2], w[13], w[1:0], absolute(32'({w[17:16], w[6:3]})));
      default: return '0;
    endcase
  endfunction

  always_comb begin
    mode_o = '0;
    if (enable_i) begin
      case (word_i[31:28])
        4'd3:    mode_o = class_3(word_i[27:0]);
        4'd4:    mode_o = class_4(word_i[27:0]);
        4'd9:    mode_o = class_9(word_i[27:0]);
        default: mode_o = class_10(word_i[27:0]);
      endcase
    end
  end

endmodule
