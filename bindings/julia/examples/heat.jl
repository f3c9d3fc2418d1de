# Heat spreads over a plate, on each backend that works here. The same function on Julia's own
# arrays checks the result.
using Rill

function spread!(u, steps; rate=0.2)
    @views for _ in 1:steps
        inner = u[2:end-1, 2:end-1]
        @. inner += rate * (u[1:end-2, 2:end-1] + u[3:end, 2:end-1] +
                            u[2:end-1, 1:end-2] + u[2:end-1, 3:end] - 4 * inner)
    end
    return u
end

# A warm patch, off the middle, and a hot upper edge.
start = zeros(24, 40)
start[6:12, 9:20] .= 1
start[1, :] .= 2
expected = spread!(copy(start), 50)

for backend in ("cuda", "opencl", "cpu")
    try
        Rill.set_backend(backend)
    catch error
        error isa RillError && error.status == Rill.C.RILL_ERROR_UNAVAILABLE || rethrow()
        println(backend, ": unavailable")
        continue
    end
    found = Array(spread!(RillArray(start), 50))
    maximum(abs.(found - expected)) < 1e-12 || error("the results differ")
    println(backend, ": total heat ", round(sum(found); digits=6))
end
