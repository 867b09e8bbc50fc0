#!/usr/bin/env bash
# Tests assay-slurm on a real Slurm of one node, in a network namespace of its own. One task is
# killed, and the merged results must still be those of a single run.
#
#   scripts/tests/slurm_on_loopback.sh BUILD
set -euo pipefail

fail() { echo "slurm-test: $*" >&2 && exit 1; }

if [[ -z ${ASSAY_IN_NAMESPACE:-} ]]; then
  [[ $(id -u) == 0 ]] || fail "a private Slurm needs root"
  ASSAY_IN_NAMESPACE=1 exec unshare --net --uts "$0" "$@"
fi

bin=$(realpath "$1/bin")
folder=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$folder"' EXIT
cd "$folder"

wait_until() {
  for _ in {1..1200}; do
    if "$@" 2>/dev/null; then return; fi
    sleep 0.1
  done
  tail -n 5 ./*.log >&2
  fail "timed out: $*"
}

node_is_idle() { [[ $(sinfo --noheader --format %t) == idle ]]; }
has_finished_a_test() { [[ -f $1 ]] && (($(wc -l <"$1") > 1)); }

start_slurm() {
  hostname localhost
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo # Without a second address, Slurm resolves not even the first.
  chmod 755 .
  mkdir state spool
  (umask 077 && head -c 128 /dev/urandom >key)
  export SLURM_CONF=$folder/slurm.conf
  cat >"$SLURM_CONF" <<END
ClusterName=assay
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$folder/munge.sock
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=all Nodes=ALL Default=YES
END
  munged -F --key-file="$folder/key" --socket="$folder/munge.sock" --pid-file="$folder/munge.pid" \
    --seed-file="$folder/munge.seed" &>munged.log &
  daemons+=($!)
  wait_until test -S munge.sock
  slurmctld -D &>slurmctld.log &
  daemons+=($!)
  slurmd -D -N localhost &>slurmd.log &
  daemons+=($!)
  wait_until node_is_idle
}

start_slurm
isa=$("$bin/assay" regress --instructions 1 --out probe | awk '$1 == "core" { getline; print $1 }')
regression=(--isa "$isa" --seed 5 --instructions 3000000 -j 1)
out="$folder/the farm's results"

"$bin/assay-slurm" --shards 3 --out "$out" -- "${regression[@]}" 2>submit.log &
submitter=$!
wait_until has_finished_a_test "$out/shard-1/journal.jsonl"
job=$(grep -m 1 -oP 'job \K\d+' submit.log)
scancel --signal KILL "${job}_1"
wait "$submitter" || fail "assay-slurm failed: $(<submit.log)"
cat submit.log
grep -q 'runs shards 1$' submit.log || fail "the killed task was not run again"

"$bin/assay" regress "${regression[@]}" --out single >/dev/null
cmp single/results.json "$out/results.json" || fail "the merge differs from a single run"

# The same folder must not pass for another seed.
if "$bin/assay-slurm" --shards 3 --out "$out" -- --isa "$isa" --seed 6 2>submit.log; then
  fail "the results of another run were taken"
fi
grep -q 'holds another run' submit.log || fail "the refusal gives no cause: $(<submit.log)"
echo "slurm-test: passed"
