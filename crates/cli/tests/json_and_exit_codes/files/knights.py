"""Says that knights never move, fails on rooks, and leaves the other problems out."""

import sys

REPLIES = {"knights": "0", "rooks": "error line 7: no rooks today"}

for line in sys.stdin:
    words = line.split()
    if words[0] == "board":
        reply = REPLIES.get(words[1], "missing")
    elif words[0] == "count":
        print("@guarini", reply, flush=True)
