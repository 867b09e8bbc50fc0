// The greatest common divisor of s0 and s1, by Stein's method, as the scalar unit cannot divide.

        s_mov_b32       s0, 1071 * 4096
        s_mov_b32       s1, 462 * 640

        s_or_b32        s2, s0, s1
        s_ff1_i32_b32   s2, s2                  // How many factors of 2 the two share.
        s_ff1_i32_b32   s3, s0
        s_lshr_b32      s0, s0, s3              // From here on, s0 is odd.
reduce:
        s_ff1_i32_b32   s3, s1
        s_lshr_b32      s1, s1, s3
        s_max_u32       s3, s0, s1
        s_min_u32       s0, s0, s1
        s_sub_u32       s1, s3, s0
        s_cmpk_lg_u32   s1, 0
        s_cbranch_scc1  reduce
        s_lshl_b32      s0, s0, s2

        s_cmpk_eq_u32   s0, 21 * 256
        s_cbranch_scc0  wrong
        s_endpgm
wrong:
        s_trap          1
