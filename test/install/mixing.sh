# Builds examples/mixing with nvcc from an installed Rill's pkg-config line, and runs it.
# shellcheck shell=bash source=test/install/common.sh
source "$(dirname "$0")/common.sh"
cmake=$2 libdir=$3 nvcc=$4

# The build has compiled the example too, so without a GPU there is nothing more to learn.
"$build/bin/mixing_thrust" || exit
"$cmake" --install "$build" --prefix "$scratch/prefix" >/dev/null
read -ra flags < <(PKG_CONFIG_PATH=$scratch/prefix/$libdir/pkgconfig pkg-config --cflags --libs rill)
"$nvcc" "$root"/examples/mixing/{main.cpp,smoothing.cpp,with_thrust.cu} "${flags[@]}" -o "$scratch/mixing"
expect "$(LD_LIBRARY_PATH=$scratch/prefix/$libdir:${LD_LIBRARY_PATH:-} "$scratch/mixing")" "the same as on the host"
