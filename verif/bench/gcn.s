// The benchmark's program for GCN: ROUNDS greatest common divisors of odd noise, by Stein's method.

        s_mov_b32       s4, ROUNDS
        s_mov_b32       s5, 1
round:
        s_mul_i32       s5, s5, 1664525
        s_add_u32       s5, s5, 1013904223
        s_or_b32        s0, s5, 1
        s_brev_b32      s1, s0
reduce:
        s_ff1_i32_b32   s3, s1
        s_lshr_b32      s1, s1, s3
        s_max_u32       s3, s0, s1
        s_min_u32       s0, s0, s1
        s_sub_u32       s1, s3, s0
        s_cmpk_lg_u32   s1, 0
        s_cbranch_scc1  reduce

        s_sub_u32       s4, s4, 1
        s_cmpk_lg_u32   s4, 0
        s_cbranch_scc1  round
        s_endpgm
