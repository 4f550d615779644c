#!/usr/bin/env bash
# Sets up and runs each autograder zip in a root with no Python, which shows a missing install step.
# Needs root, debootstrap and a network.
#
#   benchmarks/bare_root.sh [DIST [SUITE [MIRROR]]]
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
dist=${1:-$project/dist}
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

debootstrap --variant=minbase "${2:-bookworm}" "$root" ${3:+"$3"} >/dev/null
cp /etc/hosts /etc/resolv.conf "$root/etc/"
# A network with its own certificate authority needs that inside too.
cp "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-ca.crt"

inside() {
  unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"' "$root" \
    env -i PATH=/usr/sbin:/usr/bin PIP_CERT=/etc/host-ca.crt "$@"
}

for zip in "$dist"/*-autograder.zip; do
  name=$(basename "$zip" -autograder.zip)
  rm -rf "$root/autograder"
  mkdir -p "$root/autograder/submission"
  unzip -q "$zip" -d "$root/autograder/source"
  inside bash /autograder/source/setup.sh >/dev/null
  cp "$root/autograder/source/run_autograder" "$root/autograder/"
  for case in solutions:100 assignments:0; do
    cp "$project/${case%:*}/$name/$name.py" "$root/autograder/submission/"
    inside /autograder/run_autograder | grep OFF || true
    score=$(python3 -c 'import json, sys; print("%g" % json.load(sys.stdin)["score"])' \
      <"$root/autograder/results/results.json")
    echo "${case%:*}/$name/$name.py gets $score"
    [ "$score" = "${case#*:}" ]
  done
done
