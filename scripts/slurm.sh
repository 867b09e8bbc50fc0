#!/usr/bin/env bash
# Runs a regression as a Slurm job array, and merges its shards. docs/farms.md describes it.
set -euo pipefail

usage() {
  cat <<'END'
Usage: assay-slurm --shards N --out DIR [OPTION...] [-- OPTION OF ASSAY REGRESS...]

  --shards N       tasks in the array
  --out DIR        for the shards and the merged results; every node must see it
  --sbatch OPTION  passed to sbatch, as in --sbatch --time=60; may be repeated
  --tries N        times that a task is submitted, if it is killed [3]
  --assay PROGRAM  the assay command [the one beside this script]
END
}

die() { echo "assay-slurm: $*" >&2 && exit 2; }

shards="" out="" tries=3 assay=$(dirname "${BASH_SOURCE[0]}")/assay
sbatch_options=()
while (($# > 0)); do
  case $1 in
    -h | --help) usage && exit ;;
    --) shift && break ;;
    --shards | --out | --sbatch | --tries | --assay) (($# > 1)) || die "$1 needs a value" ;;&
    --shards) shards=$2 ;;
    --out) out=$2 ;;
    --sbatch) sbatch_options+=("$2") ;;
    --tries) tries=$2 ;;
    --assay) assay=$2 ;;
    *) die "unknown option $1; those of assay regress come after --" ;;
  esac
  shift 2
done
[[ $shards =~ ^[1-9][0-9]{0,5}$ ]] || die "--shards needs a number from 1 to 999999"
[[ $tries =~ ^[1-9][0-9]?$ ]] || die "--tries needs a number from 1 to 99"
[[ -n $out ]] || die "--out is missing"
[[ ! " $* " =~ \ --(out|shard|resume)[\ =] ]] || die "--${BASH_REMATCH[1]} is set for each task"
[[ ! " ${*,,} " =~ \ --seed[\ =]random\  ]] || die "each shard would draw a seed; give a number"
type -P sbatch >/dev/null || die "there is no sbatch on PATH"
program=$(type -P "$assay") || die "there is no program $assay"
program=$(realpath "$program")
mkdir -p "$out" || die "cannot make $out"
out=$(realpath "$out")

# A task leaves its exit status, unless it is killed.
task() {
  cat <<'END'
#!/bin/sh
assay=$1 folder=$2/shard-$SLURM_ARRAY_TASK_ID shard=$SLURM_ARRAY_TASK_ID/$3
shift 3
"$assay" regress "$@" --shard "$shard" --out "$folder" --resume >>"$folder.log" 2>&1
status=$?
[ "$status" -gt 2 ] || echo "$status" >"$folder.status"
exit "$status"
END
}

# Sets "unfinished" to the tasks that have no verdict. Bad usage would only happen again.
find_unfinished() {
  local shard
  unfinished=()
  for ((shard = 1; shard <= shards; shard++)); do
    if [[ ! -s $out/shard-$shard.status ]]; then
      unfinished+=("$shard")
    elif [[ $(<"$out/shard-$shard.status") == 2 ]]; then
      die "shard $shard: $(grep . "$out/shard-$shard.log" | tail -n 2)"
    fi
  done
}

# sbatch prints the number of the job at once, and ends when the job does.
submit() {
  local job
  exec 3< <(task | sbatch --parsable --wait --job-name assay --output /dev/null --array "$1" \
    "${sbatch_options[@]}" /dev/stdin "$program" "$out" "$shards" "${@:2}")
  read -r job <&3 || die "sbatch refused the job"
  job=${job%%;*}
  echo "assay-slurm: job $job runs shards $1" >&2
  trap 'scancel "$job"; echo "assay-slurm: cancelled; run again to go on" >&2; exit 130' INT TERM
  read -r _ <&3 || true
  trap - INT TERM
}

rm -f "$out"/shard-*.status "$out"/{results.json,junit.xml,report.html}
array=1-$shards
for ((try = 1; try <= tries; try++)); do
  submit "$array" "$@"
  find_unfinished
  ((${#unfinished[@]} > 0)) || break
  array=$(IFS=, && echo "${unfinished[*]}")
done
((${#unfinished[@]} == 0)) || die "shards $array did not finish; see their logs in $out"

folders=()
for ((shard = 1; shard <= shards; shard++)); do folders+=("$out/shard-$shard"); done
exec "$program" merge "${folders[@]}" --out "$out"
