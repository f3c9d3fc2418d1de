# Compares Rill's arrays with Julia's own.
using LinearAlgebra, Rill, Test
using Rill: Ops

const MATRIX = Float32[3 -1 4 1; -5 9 2 -6; 5 3 -5 8]
const INTEGERS = Int32.(MATRIX)
const CUBE = reshape(collect(1:24), 2, 3, 4)

"Whether `f` gives the same type, size and values on both kinds of array."
function agrees(f, hosts...)
    wanted, found = f(map(copy, hosts)...), f(map(RillArray, hosts)...)
    wanted isa CartesianIndex && return found === wanted
    wanted isa Number && return typeof(found) == typeof(wanted) && found ≈ wanted
    return found isa RillArray{eltype(wanted)} && size(found) == size(wanted) &&
           all(Array(found) .≈ wanted)
end

function kernels_of(f)
    Rill.synchronize()
    before = Rill.stats().kernels_launched
    f()
    Rill.synchronize()
    return Rill.stats().kernels_launched - before
end

@testset "Rill" begin
    @testset "indices" begin
        @test agrees(x -> x[3:-1:1, 2:2:end], MATRIX)
        @test agrees(x -> x[9:8, :], MATRIX)
        @test agrees(x -> x[x .> 0], MATRIX)
        @test agrees(x -> x[[2, 1], 3, [4, 1, 1]], CUBE)
        @test agrees(x -> x[2, [true, false, true], :], CUBE)
        @test agrees((x, i) -> x[i], CUBE, [24 1; 7 2])
        @test agrees(x -> (x[x .< 0] .= 1; x[2, [4, 1]] = [8, 9]; x[3, 3] = 7; x), MATRIX)
        @test agrees(x -> (x[x .> 0] .*= 2; old = x[:, 1]; view(x, :, 1) .= 0; x .+ old), MATRIX)
        x = RillArray(MATRIX)
        @test Rill.allowscalar(() -> x[2, 3]) === 2.0f0
        @test_throws ErrorException x[2, 3]
        @test_throws BoundsError x[0:1, :]
        @test_throws RillError Array(x[RillArray([1, 0]), :])
        @test_throws RillError reshape(view(x, 1:2, :), 8) .= 0
        @test endswith(repr("text/plain", x), split(repr("text/plain", MATRIX), ':')[2])
    end

    @testset "broadcasts" begin
        own(a, b) = ifelse(a > b, sqrt(abs(a)), b^2) + clamp(a, -2, 2)
        @test agrees((x, y) -> own.(x, y), MATRIX, MATRIX[:, 1])
        @test agrees(x -> 0.1 .* x .+ (1:3), MATRIX)
        @test agrees(x -> x .* x', ComplexF32[1, 2im])
        @test agrees(x -> div.(x, 4) .+ 10 .* rem.(x, 4) .+ 100 .* mod.(x, 4), INTEGERS)
        @test agrees(x -> (x .> 0) .+ (2.5 .< x) .+ round.(Int8, x ./ 2), INTEGERS)
        @test agrees(x -> (x .> 0.1) .& .!(x .== 2), Float32[0.1, 2, 0])
        x = RillArray(INTEGERS)
        @test_throws DimensionMismatch x .+ x'
        @test_throws InexactError x .= 0.5
        @test_throws ArgumentError x .= x ./ 2
    end

    @testset "broadcasts and strided views fuse" begin
        x, y = Rill.ones(Float32, 64, 64), Rill.zeros(Float32, 32, 64)
        @test kernels_of(() -> @views y .= exp.(x[1:2:end, :]) .* x[end:-2:1, :] .+ y) == 1
        @test kernels_of(() -> y .= sin.(exp.(y)) .+ 1) == 1
        @test kernels_of(() -> sum(abs2, view(x, 1:2:64, :); dims=1)) == 1
        strides = zeros(Int64, 2)
        Rill.C.rill_array_strides(strides, 2, (RillArray(MATRIX) .+ 1).handle)
        @test strides == [3, 1]
    end

    @testset "functions" begin
        @test agrees(x -> sum(x; dims=1) .+ maximum(abs, x; dims=2), INTEGERS)
        @test agrees(x -> sum(x) + count(>(0), x) + any(x .> 8) + minimum(x; init=-9), INTEGERS)
        @test agrees(argmax, MATRIX)
        @test agrees(x -> vcat(sortperm(x), findall(x .> 0), sort(x; rev=true)), vec(INTEGERS))
        @test agrees(x -> hcat(cumsum(x; dims=2), circshift(x, (1, 2)), reshape(x', 3, :)), MATRIX)
        @test agrees(x -> permutedims(x, (3, 1, 2)), CUBE)
        @test agrees((a, b) -> a * (a' * b) / norm(b), MATRIX, MATRIX[:, 1])
        @test agrees((a, b) -> a \ b * dot(b, b), MATRIX[:, 1:3], MATRIX[:, 4])
        @test size(randn(Rill.Generator(1), Float32, 2, 3)) == (2, 3)
    end

    @testset "Ops" begin
        x = RillArray(MATRIX)
        @test Array(Ops.tril(x; k=1)) == tril(MATRIX, 1)
        @test Array(Ops.clip(x, nothing, 3)) == min.(MATRIX, 3)
        @test Array(Ops.sum(x; axes=0, dtype=Float64)) == vec(sum(MATRIX; dims=1))
        @test Array(Ops.pad(x, (0, 0, 1, 0); mode=:wrap)) == MATRIX[:, [4; 1:4]]
        @test Array(Ops.top_k(x, 1).indices) == [2 1 3]'
        @test only(Ops.unstack(Ops.arange(0, 40))[40]) == 39
        out = similar(x, 3, 8)
        Ops.concat([x, MATRIX]; axis=1, out, stream=Rill.Stream())
        @test Array(out) == [MATRIX MATRIX]
        @test_throws ArgumentError Ops.uniform_filter(x, [3])
        @test Array(Ops.median_filter(x, (2, 2); footprint=[0 1; 0 0] .> 0)) == MATRIX[[1, 1, 2], :]
        @test_throws RillError Ops.matmul(x, x)
    end
end
