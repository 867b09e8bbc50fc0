// Which frame markers a program can make.
package ia64_frame_pkg;
  import ia64_pkg::*;

  function automatic logic is_frame(frame_t frame);
    reg_t rotating = {frame.sor, 3'b0};
    return frame.sof <= 7'd96 && frame.sol <= frame.sof && rotating <= frame.sof &&
        (frame.rrb_gr == '0 || frame.rrb_gr < rotating) && frame.rrb_fr < 7'd96 &&
        frame.rrb_pr < 6'd48;
  endfunction

endpackage
