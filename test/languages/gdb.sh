# shellcheck shell=bash source=test/languages/common.sh
# gdb.sh BUILD COMPILER
source "$(dirname "$0")/common.sh"
need gdb

cat >program.cpp <<'END'
#include <rill/cpp/nested.hpp>
void stop(const rill::Array& x, const rill::Array& none) {}
int main() { stop(rill::asarray({{1, -2}, {3, 4}}).T(), {}); }
END
"$2" -g -I"$root/include" program.cpp -L"$build/lib" -lrill -Wl,-rpath,"$build/lib" -o program
shown=$(RILL_BACKEND=cpu gdb -batch -nx -iex 'set debuginfod enabled off' \
  -x "$root/tools/gdb/gdb_printer.py" -ex 'break stop' -ex run -ex 'info args' ./program 2>&1)
if [[ $shown == *ptrace* ]]; then
  echo "skipped: gdb may not trace a program here"
  exit 77
fi
expect "$shown" $'x = int32 (2, 2)\n[[ 1  3]\n [-2  4]]\nnone = no array'
