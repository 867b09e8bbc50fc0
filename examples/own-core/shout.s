# Prints a greeting in capitals, and exits with 0 if all of it was written.

        .data
text:   .ascii  "hello from a tiny core\n"
end:

        .text
        .globl  __start
__start:
        la      $a1, text
        la      $a2, end
        move    $t0, $a1
next:   lbu     $t1, 0($t0)
        addiu   $t2, $t1, -'a'
        sltiu   $t2, $t2, 26
        sll     $t2, $t2, 5             # 32 for a small letter, and else 0.
        subu    $t1, $t1, $t2
        sb      $t1, 0($t0)
        addiu   $t0, $t0, 1
        bne     $t0, $a2, next

        li      $a0, 1
        subu    $a2, $a2, $a1
        li      $v0, 4004               # write
        syscall
        xor     $a0, $v0, $a2
        li      $v0, 4001               # exit
        syscall
