#!/usr/bin/env bash
# Pins every dependency anew, for Python 3.10 and newer on any platform. Needs uv.
set -euo pipefail
cd "$(dirname "$0")/.."
image=autograder/release/templates/autograder/requirements.txt
pin() { uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate "$@"; }
pin requirements/image.in --generate-hashes -o "$image"
pin pyproject.toml --all-extras --constraint "$image" -o requirements/constraints.txt
