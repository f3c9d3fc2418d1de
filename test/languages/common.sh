# shellcheck shell=bash source=test/install/common.sh
# A test takes the build directory, CMake, and the name of the folder that libraries are installed in.
source "$(dirname "${BASH_SOURCE[0]}")/../install/common.sh"
cmake=${2:-} libdir=${3:-} prefix=$scratch/prefix
unset RILL_LIB_DIR
cd "$scratch" || exit

need() {
  "$1" --version >/dev/null 2>&1 && return
  echo "skipped: $1 is not installed"
  exit 77
}

# Installs the library, and copies that language's package out of the checkout, to ./package.
set_up() {
  "$cmake" --install "$build" --prefix "$prefix" >/dev/null
  export PKG_CONFIG_PATH=$prefix/$libdir/pkgconfig
  cp -r "$root/bindings/$1" package
}

# on_each_backend ANSWER COMMAND...: the CPU must give that answer, as must each backend asked for.
on_each_backend() {
  local backend required=cpu,${RILL_TEST_BACKENDS:-}
  "${@:2}" | tee output
  for backend in ${required//,/ }; do
    grep -qx "$backend: $1" output || fail "$backend did not give $1"
  done
}

runs_heat() { on_each_backend "total heat 370.477653" "$@"; }

# take_page LANGUAGE FILE: writes the program in the language's page of the manual.
take_page() {
  PYTHONPATH=$root/test/manual python3 - "$@" <<'END'
import sys
from pathlib import Path
from pages import programs_in, read_pages

page = f"docs/{sys.argv[1]}.md"
(program,) = programs_in(page, read_pages()[page])
Path(sys.argv[2]).write_text("".join(program.blocks.values()))
Path("claimed").write_text("".join(f"{line}\n" for line in program.output))
END
}

prints_as_claimed() { RILL_BACKEND=cpu "$@" | diff claimed -; }
