#!/bin/sh
# Builds afresh, and exits with 0 if the program is right.
make -s -B FC="ompscope fc" && ./rod
