#!/bin/sh
# Gradescope runs this once, with the files of the zip in /autograder/source.
set -e
apt-get update
apt-get install -y openjdk-17-jdk-headless
install -m 755 /autograder/source/guarini /usr/local/bin/guarini
# A build that cannot start here fails now, and not on the first submission.
guarini --version
