# shellcheck shell=bash source=test/languages/common.sh
source "$(dirname "$0")/common.sh"
need julia
set_up julia

# With an empty registry, Pkg fetches none. The package needs only the standard library.
mkdir -p depot/registries/Empty
printf '%s\n' 'name = "Empty"' 'uuid = "00000000-0000-0000-0000-000000000001"' '[packages]' \
  >depot/registries/Empty/Registry.toml
export JULIA_DEPOT_PATH=$scratch/depot: JULIA_PKG_OFFLINE=true JULIA_PKG_SERVER=
run=(julia --startup-file=no -O0 --project=user)
"${run[@]}" -e 'import Pkg; Pkg.develop(path="package"; io=devnull)'

runs_heat "${run[@]}" package/examples/heat.jl
take_page julia page.jl
prints_as_claimed "${run[@]}" page.jl
RILL_BACKEND=cpu "${run[@]}" package/test/runtests.jl
