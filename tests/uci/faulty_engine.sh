#!/bin/sh
# A UCI engine that plays 1. e4, and at any other "go" does what its argument says.
while read -r command rest; do
    case $command in
    uci) [ "$1" = mute ] || printf 'id name Faulty\033[1m\r\noption name Style type string\r\nuciok\r\n' ;;
    isready) [ -n "$hung" ] || echo readyok ;;
    position) position=$rest ;;
    quit) [ "$1" = stubborn ] || exit 0 ;;
    stop) [ "$1" != patient ] || echo bestmove e7e5 ;;
    go)
        if [ "$position" = startpos ]; then
            printf 'info depth 3 score cp 25 pv e2e4 e7e5 e1e8\nbestmove e2e4\n'
            continue
        fi
        case $1 in
        crash) kill -s KILL $$ ;;
        exit) exit 3 ;;
        illegal) echo bestmove e7e4 ;;
        silent) hung=yes ;;
        slow) sleep 0.3 && echo bestmove e7e5 ;;
        babble) while echo info string thinking; do :; done ;;
        noting) echo "$rest" >>"$2" ;;
        wide) printf "%$2s\\n" 'info depth 1 score cp 7 pv e7e5' && echo bestmove e7e5 ;;
        long) printf 'info depth 1 score cp 7 pv %s\nbestmove g8f6\n' "$2" ;;
        endless) while printf '%4096s' x; do :; done ;;
        esac
        ;;
    esac
done
