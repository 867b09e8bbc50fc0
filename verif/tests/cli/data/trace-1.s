li $4, 0x1234
sh $4, 2($0)
mult $4, $4
li $4, 0
li $2, 4001
syscall
