// Divergent control flow: each of the 64 lanes plays fizz-buzz with its own number.
//
//   if (lane % 3 == 0) { if (lane % 5 == 0) both(); else fizz(); } else other();
//
// A fork runs the side with fewer lanes and pushes the other onto the stack in s0 upwards. A join
// pops a waiting side, or falls through once the stack is back at the depth that it is given.
// There is no vector unit, so each side just counts the lanes that are on in exec.

        s_mov_b64       exec, -1
        s_mov_b32       s32, 0x49249249         // s[32:33]: the multiples of 3.
        s_mov_b32       s33, 0x92492492
        s_mov_b32       s34, 0x42108421         // s[34:35]: the multiples of 5.
        s_mov_b32       s35, 0x10842108

        s_mov_b64       s[36:37], exec
        s_getreg_b32    s38, hwreg(HW_REG_MODE, 29, 3)  // The depth of the stack.
        s_cbranch_i_fork s[32:33], by_three
        s_bcnt1_i32_b64 s50, exec               // other
        s_branch        outer_join

by_three:
        s_mov_b64       s[40:41], exec
        s_getreg_b32    s42, hwreg(HW_REG_MODE, 29, 3)
        s_cbranch_i_fork s[34:35], by_fifteen
        s_bcnt1_i32_b64 s51, exec               // fizz
        s_branch        inner_join
by_fifteen:
        s_bcnt1_i32_b64 s52, exec               // both
inner_join:
        s_cbranch_join  s42
        s_mov_b64       exec, s[40:41]          // A join does not merge the masks.

outer_join:
        s_cbranch_join  s38
        s_mov_b64       exec, s[36:37]

        s_cmpk_eq_u32   s50, 42
        s_cbranch_scc0  wrong
        s_cmpk_eq_u32   s51, 17
        s_cbranch_scc0  wrong
        s_cmpk_eq_u32   s52, 5
        s_cbranch_scc0  wrong
        s_endpgm
wrong:
        s_trap          1
