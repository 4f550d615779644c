#!/usr/bin/env bash
# Gradescope runs this once, with a network, to build the image.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}"
root=$PWD
umask 022 # student code runs as another user, who must be able to read the packages

if ! python3 -c 'import ctypes, ensurepip, venv' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    python3 python3-venv ca-certificates
fi
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Choose Ubuntu 22.04 or newer.")'

# A venv, because Gradescope's own harness runs on the system's Python.
mkdir -p "$root/tmp"
export TMPDIR="$root/tmp"
python3 -m venv --clear "$root/venv"
install=("$root/venv/bin/python" -m pip install --no-cache-dir --disable-pip-version-check)
"${install[@]}" --require-hashes -r "$root/source/requirements.txt"
if [ -s "$root/source/packages.txt" ]; then
  "${install[@]}" -r "$root/source/packages.txt"
fi

cd "$root/source"
"$root/venv/bin/python" -m compileall -q .
"$root/venv/bin/python" -c 'import autograder.judge.suite, pytest_timeout, regex'
