# A validator: at least one vertex of the orchard must yield less than nothing.
import sys

input()
if min(map(int, input().split())) >= 0:
    sys.exit("no yield is negative")
