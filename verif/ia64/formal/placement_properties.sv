// A slot decodes alike wherever a template gives it the same unit, whatever the rest of its bundle
// holds. So what is proved of an instruction in one place holds in all.
module placement_properties
  import ia64_decode_pkg::*;
(
    input bundle_t [1:0]      bundles_i,
    input logic    [1:0][1:0] slots_i
);

  // The three units of each pair of templates, from the last pair down.
  localparam logic [15:0][0:2][7:0] Units = "---MFB---MMBBBB---MBBMIBMMFMFIMMIMMI---ML-MIIMII";

  decoded_t [1:0] decoded;
  logic [1:0][7:0] units;
  slot_t [1:0] words, long_words;

  for (genvar i = 0; i < 2; i++) begin : gen_places
    slot_t [2:0] all;

    assign all = bundles_i[i][127:5];
    assign units[i] = slots_i[i] == 2'd3 ? "-" : Units[bundles_i[i][4:1]][slots_i[i]];
    assign words[i] = units[i] == "L" || slots_i[i][1] ? all[2] : all[slots_i[i][0]];
    assign long_words[i] = units[i] == "L" ? all[1] : '0;

    ia64_decode u_decode (
        .en_i     (1'b1),
        .bundle_i (bundles_i[i]),
        .slot_i   (4'(slots_i[i])),
        .decoded_o(decoded[i])
    );
  end

  logic is_alu, is_loop_branch, same_unit;

  assign is_alu = words[0][40] && units[0] inside {"M", "I"} && units[1] inside {"M", "I"};
  assign is_loop_branch = units[0] == "B" && words[0][40:37] == 4'd4 && words[0][8:6] != '0;
  assign same_unit = is_alu || (units[0] == units[1] && units[0] != "-");

  always_comb begin
    if (units[0] != "-") assert (decoded[0].ends_bundle == (slots_i[0][1] || units[0] == "L"));
    if (same_unit && words[0] == words[1] && long_words[0] == long_words[1] &&
        !(is_loop_branch && slots_i[0] != slots_i[1])) begin
      assert (decoded[0].controls == decoded[1].controls);
      assert (decoded[0].fields == decoded[1].fields);
      assert (decoded[0].moves_frame == decoded[1].moves_frame);
    end
  end

endmodule
