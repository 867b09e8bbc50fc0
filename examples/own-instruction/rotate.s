# Multiplies by i/2 twice, and exits with 0 if that gives a quarter of the negated number.

        .include "cmul.inc"

        .text
        .globl  __start
__start:
        li      $8, 0x40002000          # 1/2 + i/4
        li      $9, 0x00004000          # i/2
        cmulq_rs.ph $10, $8, $9
        cmulq_rs.ph $10, $10, $9

        li      $11, 0xf000f800         # -1/8 - i/16
        xor     $4, $10, $11
        sltu    $4, $0, $4
        li      $2, 4001                # exit
        syscall
