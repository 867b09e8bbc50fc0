// How Linux serves the system calls of an IA-64 program.

def Linux : SystemCalls {
  let Number = R15;
  let Arguments = [R32, R33, R34, R35, R36, R37];
  let ArgumentShift = LocalsSize;
  let Result = R8;
  let Failed = R10;
  let FailedValue = -1;
  let PageBytes = 16384;
  let StatBytes = 144;
  let StatMode = 24;
  let StatBlockSize = 104;

  let Read = 1026;
  let Write = 1027;
  let Exit = [1025, 1236];
  let Others = (calls
    1146:$readv, 1147:$writev, 1029:$close, 1057:$dup, 1070:$dup2, 1066:$fcntl, 1065:$ioctl,
    1040:$lseek, 1212:$fstat, [1028, 1030, 1032, 1049]:$path,

    1060:$brk, 1151:$mmap, 1152:$munmap, 1155:$mprotect, 1156:$mremap,

    1041:$getpid, 1042:$getppid, [1046, 1047, 1062, 1063]:$getuid, 1053:$kill, 1130:$uname,

    1254:$clock_gettime, 1168:$nanosleep, 1087:$gettimeofday);
}
