#!/bin/sh
# A stand-in for a UCI engine. Asked for a move, it takes the next line of `deeds`, a file beside the
# link that it is run by: a move, `die`, `hang`, or `stall`, which dies once `deeds` is removed.
deeds=$(dirname "$0")/deeds
while read -r word _; do
    case $word in
    uci) printf 'id name Script\nuciok\n' ;;
    isready) echo readyok ;;
    go)
        echo >> "$deeds.done"
        deed=$(sed -n "$(($(wc -l < "$deeds.done")))p" "$deeds")
        case $deed in
        die) exit 1 ;;
        hang) ;;
        stall)
            while [ -e "$deeds" ] && kill -0 $PPID; do sleep 0.1; done
            exit 1
            ;;
        *) echo "bestmove $deed" ;;
        esac
        ;;
    esac
done
