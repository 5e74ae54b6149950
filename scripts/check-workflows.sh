#!/usr/bin/env bash
# Lints the GitHub Actions workflows, and the shell code inside them.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"
source scripts/lib/conda.sh

need_packages shellcheck
need_program actionlint 1.7

actionlint .github/workflows/*.yml
echo "The workflows pass actionlint"
