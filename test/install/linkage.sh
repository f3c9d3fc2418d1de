# librill exports its headers' functions, versioned, and nothing else. It links no device or math
# library. A plugin exports one symbol.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"

exports() { nm --dynamic --defined-only --with-symbol-versions "$1" | awk '$2 != "A" {print $3}'; }

exports "$build/lib/librill.so" >"$scratch/exported"
if grep -v '^rill_[a-z0-9_]*@@RILL_[0-9.]*$' "$scratch/exported"; then
  fail "librill exports the symbols above"
fi
cc -E -P -I"$root/include" "$root/include/rill/rill.h" | tr '\n' ' ' |
  grep -oP 'visibility\("default"\)[^;(]*\b\Krill_\w+(?=\()' | sort -u >"$scratch/declared"
sed 's/@.*//' "$scratch/exported" | sort -u | diff "$scratch/declared" - ||
  fail "rill.h declares (<) other functions than librill exports (>)"

needed=$(readelf --dynamic "$build/lib/librill.so" | grep -oP 'NEEDED.*\[\K[^]]*')
if grep -vE '^(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|spdlog|fmt))\.so' <<<"$needed"; then
  fail "librill links the libraries above"
fi

for plugin in "$build"/lib/librill-*.so; do
  [[ $(exports "$plugin") == rill_plugin_entry ]] || fail "$plugin exports: $(exports "$plugin")"
done
