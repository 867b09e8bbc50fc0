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

  typedef enum logic [3:0] {
    Undefined,
    Offset,            // Rs+#s
    Global,            // gp+#u, or ##u
    Absolute,          // ##u
    AbsoluteSet,       // Re=##u
    AbsoluteIndexed,   // Rt<<#n+##u
    Indexed,           // Rs+Rt<<#n
    PostIncrement,     // Rx++#s
    PostModifier,      // Rx++Mu
    Circular,          // Rx++#s:circ(Mu)
    CircularModifier,  // Rx++I:circ(Mu)
    BitReversed        // Rx++Mu:brev
  } form_e;

  typedef logic signed [16:0] field_t;

  typedef struct packed {
    condition_t condition;
    form_e      form;
    field_t     field;
  } row_t;

  function automatic row_t row(form_e form, field_t field);
    return '{'0, form, field};
  endfunction

  // `test` is {negated, .new, predicate}.
  function automatic row_t row_if(logic [3:0] test, form_e form, field_t field);
    return '{{1'b1, test}, form, field};
  endfunction

  // Class 3: indexed accesses, stores of constants, and memops.
  function automatic row_t class_3(logic [27:0] w);
    field_t offset = 17'(w[12:7]);
    casez (w)
      28'b0???_???_?????_??_?_?????_????????: return row_if({w[24], w[25], w[6:5]}, Indexed, '0);
      28'b100?_???_?????_??_?_?????_????????: return row_if({w[23], w[24], w[6:5]}, Offset, offset);
      28'b101?_???_?????_??_?_?????_?00?????: return row(Indexed, '0);
      28'b1100_0??_?????_??_?_?????_????????: return row(Offset, offset);
      28'b111?_0??_?????_??_0_?????_????????: return row(Offset, offset);
      default:                                return row(Undefined, '0);
    endcase
  endfunction

  // Class 4: conditional accesses with an offset, and global data.
  function automatic row_t class_4(logic [27:0] w);
    logic [6:0] upper = {w[26:25], w[20:16]};
    casez (w)
      28'b0??0_???_?????_??_?_?????_?????0??:
      return row_if({w[26:25], w[1:0]}, Offset, 17'({w[13], w[7:3]}));
      28'b0??1_???_?????_??_0_?????_????????:
      return row_if({w[26:25], w[12:11]}, Offset, 17'(w[10:5]));
      28'b1??0_???_?????_??_?_?????_????????: return row(Global, 17'({upper, w[13], w[7:0]}));
      28'b1??1_???_?????_??_?_?????_????????: return row(Global, 17'({upper, w[13:5]}));
      default:                                return row(Undefined, '0);
    endcase
  endfunction

  // Class 9: the other loads.
  function automatic row_t class_9(logic [27:0] w);
    field_t offset = 17'(signed'({w[26:25], w[13:5]}));
    field_t increment = 17'(signed'(w[8:5]));
    field_t address = 17'({w[11:8], w[6:5]});
    logic [3:0] test = {w[11], w[12], w[10:9]};
    casez (w)
      28'b0??_????_?????_??_?_????_????_?????: return row(Offset, offset);
      28'b100_????_?????_??_?_0000_????_?????: return row(Circular, increment);
      28'b100_????_?????_??_?_0001_0000_?????: return row(CircularModifier, '0);
      28'b101_????_?????_??_0_0000_????_?????: return row(PostIncrement, increment);
      28'b101_????_?????_??_0_1???_?0??_?????: return row(AbsoluteSet, address);
      28'b101_1???_?????_??_1_????_????_?????: return row_if(test, PostIncrement, increment);
      28'b110_????_?????_??_?_0000_0000_?????: return row(PostModifier, '0);
      28'b110_????_?????_??_?_1???_????_?????: return row(AbsoluteIndexed, address);
      28'b111_????_?????_??_?_0000_0000_?????: return row(BitReversed, '0);
      28'b111_1???_?????_??_1_????_?100_?????: return row_if(test, Absolute, 17'({w[20:16], w[8]}));
      default:                                 return row(Undefined, '0);
    endcase
  endfunction

  // Class 10: the other stores.
  function automatic row_t class_10(logic [27:0] w);
    field_t offset = 17'(signed'({w[26:25], w[13], w[7:0]}));
    field_t increment = 17'(signed'(w[6:3]));
    casez (w)
      28'b0??_1???_?????_??_?_?????_????????: return row(Offset, offset);
      28'b100_1???_?????_??_?_?????_0????000: return row(Circular, increment);
      28'b100_1???_?????_??_?_?????_00000010: return row(CircularModifier, '0);
      28'b101_1???_?????_??_0_?????_0????000: return row(PostIncrement, increment);
      28'b101_1???_?????_??_0_?????_10??????: return row(AbsoluteSet, 17'(w[5:0]));
      28'b101_1???_?????_??_1_?????_????????:
      return row_if({w[2], w[7], w[1:0]}, PostIncrement, increment);
      28'b110_1???_?????_??_?_?????_00000000: return row(PostModifier, '0);
      28'b110_1???_?????_??_?_?????_1???????: return row(AbsoluteIndexed, 17'(w[5:0]));
      28'b111_1???_?????_??_?_?????_00000000: return row(BitReversed, '0);
      28'b111_1???_000??_??_?_?????_1???????:
      return row_if({w[2], w[13], w[1:0]}, Absolute, 17'({w[17:16], w[6:3]}));
      default:                                return row(Undefined, '0);
    endcase
  endfunction

  // From the form to the controls.

  function automatic addressing_t addressing(form_e form);
    addressing_t controls = '{
        base: BaseS,
        step: StepOffset,
        address: form inside {[PostIncrement : CircularModifier]} ? AddressS : AddressSum,
        shift: {word_i[13], word_i[31:28] == 4'd10 ? word_i[6] : word_i[7]},
        modifier: word_i[13],
        circular: form inside {Circular, CircularModifier}
    };
    case (form)
      Global:                controls.base = extended_i ? BaseZero : BaseGp;
      Absolute, AbsoluteSet: controls.base = BaseZero;
      AbsoluteIndexed:       {controls.base, controls.step} = {BaseOffset, StepIndex};
      Indexed:               controls.step = StepIndex;
      PostModifier:          controls.step = StepModifier;
      CircularModifier:      controls.step = StepIncrement;
      BitReversed:           {controls.step, controls.address} = {StepModifier, AddressReversed};
      default:               ;
    endcase
    return controls;
  endfunction

  row_t found;

  always_comb begin
    found  = '0;
    mode_o = '0;
    if (enable_i) begin
      case (word_i[31:28])
        4'd3:    found = class_3(word_i[27:0]);
        4'd4:    found = class_4(word_i[27:0]);
        4'd9:    found = class_9(word_i[27:0]);
        default: found = class_10(word_i[27:0]);
      endcase
      mode_o.legal = found.form != Undefined;
      mode_o.extendable = found.form inside {[Offset : AbsoluteIndexed]};
      mode_o.scaled = !(found.form inside {[Absolute : AbsoluteIndexed]});
      mode_o.addressing = addressing(found.form);
      mode_o.condition = found.condition;
      mode_o.field = 32'(found.field);
      if (mode_o.addressing.base == BaseS) mode_o.s = single(word_i[20:16]);
      if (found.form == Indexed) mode_o.t = single(word_i[12:8]);
      if (found.form == AbsoluteIndexed) mode_o.t = single(word_i[20:16]);
      if (found.form inside {AbsoluteSet, [PostIncrement : BitReversed]})
        mode_o.update = single(word_i[20:16]);
    end
  end

endmodule
