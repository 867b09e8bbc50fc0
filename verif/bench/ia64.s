// The benchmark's program for IA-64: ROUNDS times, it fills a table with noise, and calls a function
// that sums the positive entries in a software-pipelined loop.

        .auto
        .equ    LENGTH, 64

        .bss
        .align  8
table:  .skip   8 * LENGTH

        .text
        .proc   sum_positive
sum_positive:
        alloc   r14 = ar.pfs, 1, 7, 0, 8
        mov     r2 = in0
        mov     r8 = 0
        mov     ar.lc = LENGTH - 1
        mov     ar.ec = 2
        mov     pr.rot = 1 << 16
.Lkernel:
(p16)   ld8     r32 = [r2], 8
(p17)   cmp.gt.unc p6, p0 = r33, r0
(p6)    add     r8 = r8, r33
        br.ctop.sptk .Lkernel
        br.ret.sptk rp
        .endp   sum_positive

        .globl  _start
        .proc   _start
_start:
        alloc   r14 = ar.pfs, 0, 2, 1, 0
        movl    loc0 = ROUNDS
        mov     loc1 = 1
.Lround:
        movl    out0 = table
        mov     r2 = out0
        mov     ar.lc = LENGTH - 1
.Lfill:
        shl     r14 = loc1, 13
        xor     loc1 = loc1, r14
        shr.u   r14 = loc1, 7
        xor     loc1 = loc1, r14
        shl     r14 = loc1, 17
        xor     loc1 = loc1, r14
        st8     [r2] = loc1, 8
        br.cloop.sptk .Lfill
        br.call.sptk rp = sum_positive
        adds    loc0 = -1, loc0
        cmp.ne  p6, p0 = 0, loc0
(p6)    br.cond.sptk .Lround

        mov     out0 = 0
        mov     r15 = 1025                      // exit
        break   0x100000
        .endp   _start
