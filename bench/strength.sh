#!/usr/bin/env bash
# Measures the engine's strength, on openings from a PGN archive. See docs/performance.md.
#   bench/strength.sh PLYBOARD ARCHIVE ladder|gnuchess|stockfish [OPTIONS FOR plyboard match...]
set -euo pipefail

usage() {
    echo "Usage: $0 PLYBOARD ARCHIVE ladder|gnuchess|stockfish [OPTIONS...]" >&2
    exit 2
}

(($# >= 3)) || usage
plyboard=$1 archive=$2 what=$3
shift 3
common=(--openings "$archive" --plies 8 --games 200)

case $what in
ladder)
    # The levels below the top limit themselves. The top gets about what it searches in 50 ms.
    for level in 2 3 4 5 6 7 8; do
        "$plyboard" match "$level" $((level - 1)) "${common[@]}" --nodes 80000 "$@"
    done
    ;;
gnuchess)
    "$plyboard" match 8 'gnuchess --uci,OwnBook=false' "${common[@]}" --clock 2+0.02 "$@"
    ;;
stockfish)
    "$plyboard" match 8 "stockfish,UCI_LimitStrength=true,UCI_Elo=${ELO:-2850}" "${common[@]}" \
        --clock 2+0.02 "$@"
    ;;
*) usage ;;
esac
