# shellcheck shell=bash source=test/languages/common.sh
source "$(dirname "$0")/common.sh"
need python3
on_each_backend "14 77" python3 "$root/examples/languages/switch_backend.py" "$build/lib/librill.so"
