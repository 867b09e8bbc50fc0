// Uses glibc in the ways that need system calls. What it prints must not depend on the host.
#define _GNU_SOURCE
#include <elf.h>
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#define SHOW(expression) printf("%s: %lld\n", #expression, (long long)(expression))
#define FAILS(call, error) SHOW((call) == -1 && errno == (error))

enum { kPage = 4096, kLarge = 1 << 20 };

static __thread volatile int initialised = 42, zeroed;

static char* map(void* at, size_t size, int flags) {
  return mmap(at, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
}

static void memory(void) {
  char* block = malloc(kLarge);
  block[0] = block[kLarge - 1] = 7;
  char* const neighbour = malloc(kLarge);
  neighbour[0] = 8;
  block = realloc(block, 9 * kLarge);
  SHOW(block[0] + block[kLarge - 1] + neighbour[0]);
  block = realloc(block, kLarge / 2);
  SHOW(block[0]);
  free(block);
  free(neighbour);
  SHOW(malloc((size_t)-1 / 2) == NULL);

  char* pages = map(NULL, 3 * kPage, 0);
  pages[0] = pages[kPage] = pages[2 * kPage] = 1;
  SHOW(munmap(pages + kPage, kPage));
  SHOW(map(pages + kPage, kPage, MAP_FIXED) == pages + kPage);
  SHOW(pages[0] + 2 * pages[kPage] + 4 * pages[2 * kPage]);
  FAILS((long)mremap(pages, kPage, 2 * kPage, 0), ENOMEM);
  SHOW(munmap(pages, 3 * kPage));
  pages = map(NULL, 3 * kPage, 0);
  SHOW(pages[0] + pages[2 * kPage]);
  FAILS(munmap(pages + 1, kPage), EINVAL);
  FAILS((long)map(NULL, 0, 0), EINVAL);

  char* const heap = sbrk(100);
  heap[99] = 1;
  sbrk(-100);
  SHOW(sbrk(100) == heap && heap[99] == 0);
  sbrk(-100);
}

static void streams(void) {
  char first[3], rest[8] = "", *line = NULL;
  size_t size = 0;
  SHOW(readv(0, (struct iovec[]){{first, 3}, {rest, 4}}, 2));
  SHOW(getline(&line, &size, stdin));
  fflush(stdout);
  SHOW(writev(1, (struct iovec[]){{rest, 4}, {first, 0}, {first, 3}, {line, strlen(line)}}, 4));

  struct stat status;
  SHOW(fstat(1, &status) == 0 && !S_ISCHR(status.st_mode) && status.st_blksize > 0);
  SHOW(isatty(1));
  FAILS(write(99, "x", 1), EBADF);
  SHOW(fopen("/no/such/file", "r") == NULL && errno == ENOENT);
  FILE* const copy = fdopen(dup(2), "w");
  fputs("to a copy of stderr\n", copy);
  SHOW(fclose(copy));
}

static void clocks(void) {
  struct timespec before, after;
  struct timeval day;
  struct rusage usage;
  struct tms ticks;
  clock_gettime(CLOCK_MONOTONIC, &before);
  SHOW(usleep(2000));
  clock_gettime(CLOCK_MONOTONIC, &after);
  SHOW((after.tv_sec - before.tv_sec) * 1e9 + (after.tv_nsec - before.tv_nsec) >= 2e6);
  for (const clock_t start = clock(); clock() == start;) continue;
  SHOW(gettimeofday(&day, NULL) == 0 && time(NULL) > 1500000000 && day.tv_sec > 1500000000);
  SHOW(getrusage(RUSAGE_SELF, &usage) == 0 && times(&ticks) != (clock_t)-1);
  SHOW(clock_getres(CLOCK_REALTIME, &after));
}

static void process(void) {
  struct utsname names;
  struct rlimit limit;
  char noise[5];
  SHOW(initialised + zeroed);
  SHOW(getauxval(AT_PAGESZ));
  SHOW(getauxval(AT_PHNUM) > 0 && getauxval(AT_PHDR) != 0);
  SHOW(uname(&names) == 0 && strcmp(names.sysname, "Linux") == 0);
  SHOW(getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur >= kLarge);
  SHOW(getrandom(noise, sizeof noise, 0));
  SHOW(kill(getpid(), 0));
  SHOW(signal(SIGINT, SIG_IGN) != SIG_ERR && signal(SIGINT, SIG_DFL) == SIG_IGN);
  SHOW(sysconf(_SC_PHYS_PAGES) > 1000);

  volatile double half = 0.5;
  fesetround(FE_UPWARD);
  SHOW(lrint(half) + 10 * (fetestexcept(FE_INEXACT) != 0));
  fesetround(FE_TONEAREST);
}

static void goodbye(void) {
  puts("the end");
  fclose(stdout);
}

int main(int argc, char** argv) {
  atexit(goodbye);
  for (int i = 0; i < argc; ++i) printf("<%s>\n", argv[i]);
  memory();
  streams();
  clocks();
  process();
}
