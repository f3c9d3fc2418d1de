# Base's and LinearAlgebra's functions of whole arrays.

"Rill's axis for a dimension."
function axis_of(x::RillArray, dim::Integer)
    1 <= dim <= ndims(x) || throw(ArgumentError("dimension $dim is outside 1:$(ndims(x))"))
    return Int32(ndims(x) - dim)
end

"`Rill.fill`, `Rill.zeros` and `Rill.ones` are Base's, on the current device."
fill(value::Number, dims::Dims) =
    with_temporaries(held -> wrap_new(produce(C.rill_copy, spread(held, value, dims))))
fill(value::Number, dims::Integer...) = fill(value, Dims(dims))
zeros(T::Type, dims...) = fill(zero(T), dims...)
ones(T::Type, dims...) = fill(one(T), dims...)
zeros(dims...) = zeros(Float64, dims...)
ones(dims...) = ones(Float64, dims...)

for (f, c) in (:rand => C.rill_random_uniform, :randn => C.rill_random_normal)
    @eval Base.$f(generator::Generator, T::Type, dims::Integer...) =
        wrap_new(produce($c, generator.handle, 0, 0, _dtype(T), c_shape(dims)...))
    @eval Base.$f(generator::Generator, dims::Integer...) = $f(generator, Float64, dims...)
end

function Base.copyto!(x::RillArray, source::Union{Array,RillArray})
    size(x) == size(source) ? x .= source : x[1:length(source)] = source[:]
    return x
end
Base.copyto!(host::Array, x::RillArray) = copyto!(host, Array(x))

"Where no view has that shape it is a read-only copy, so that a write is never lost."
function Base.reshape(x::RillArray, dims::Dims)
    prod(dims) == length(x) || throw(DimensionMismatch("cannot reshape $(size(x)) to $dims"))
    made = produce(C.rill_reshape, x.handle, c_shape(dims)..., C.RILL_COPY_IF_NEEDED)
    (isempty(x) || query(Bool, C.rill_may_share_memory, made, x.handle)) && return wrap(made)
    return with_temporaries(held -> wrap_new(produce(C.rill_read_only_view, hold(held, made))))
end

Base.transpose(x::RillMatrix) = wrap(produce(C.rill_matrix_transpose, x.handle))
Base.adjoint(x::RillMatrix) = wrap(produce(C.rill_adjoint, x.handle))

function Base.permutedims(x::RillArray, order)
    axes = Int32[axis_of(x, dim) for dim in reverse(order)]
    return with_temporaries() do temporaries
        permuted = step(temporaries, C.rill_permute_dims, x.handle, axes, length(axes))
        wrap_new(produce(C.rill_copy, permuted))
    end
end

function reduction(op)
    op in (+, Base.add_sum) && return C.rill_sum
    op in (*, Base.mul_prod) && return C.rill_prod
    op in (max, min) && return op === max ? C.rill_max : C.rill_min
    op in (&, |) && return op === (&) ? C.rill_all : C.rill_any
    throw(ArgumentError("Rill cannot reduce with $op"))
end

"With no `dims` it waits, and gives a number."
function Base.mapreduce(f, op, x::RillArray; dims=:, init=nothing)
    return with_temporaries() do temporaries
        terms = spread(temporaries, f(traced(temporaries, x)), size(x))
        T = ELEMENT_TYPES[type_of(terms)]
        op in (&, |) && T !== Bool && throw(ArgumentError("Rill reduces only Bool with $op"))
        R = typeof(op(one(T), one(T)))
        isnothing(init) || (R = promote_type(R, typeof(op(init, one(T)))))
        dims isa Colon && isempty(x) && !isnothing(init) && return init
        reduced = unique(dims isa Colon ? (1:ndims(x)) : dims)
        axes = Int32[axis_of(x, dim) for dim in reduced if dim <= ndims(x)]
        wide = step(temporaries, C.rill_astype, terms, _dtype(R))
        made = step(temporaries, reduction(op), wide, axes, length(axes), true)
        total = Traced{R}(step(temporaries, C.rill_astype, made, _dtype(R)), temporaries)
        if dims isa Colon
            value = only(wrap(total.handle))
            return isnothing(init) ? value : op(init, value)
        end
        combine = op === Base.add_sum ? (+) : op === Base.mul_prod ? (*) : op
        wrap_new(produce(C.rill_copy, (isnothing(init) ? total : combine(init, total)).handle))
    end
end

Base.any(f::Function, x::RillArray; dims=:) = mapreduce(f, |, x; dims)
Base.all(f::Function, x::RillArray; dims=:) = mapreduce(f, &, x; dims)
Base.any(x::RillArray; dims=:) = any(identity, x; dims)
Base.all(x::RillArray; dims=:) = all(identity, x; dims)
Base.count(f, x::RillArray; dims=:, init=0) = mapreduce(y -> ifelse(f(y), 1, 0), +, x; dims, init)
Base.:(==)(a::RillArray, b::RillArray) = size(a) == size(b) && all(a .== b)

from_one(made::Handle) = with_temporaries(held -> wrap(hold(held, made)) .+ 1)

for (f, c) in (:argmax => C.rill_argmax, :argmin => C.rill_argmin)
    @eval Base.$f(x::RillArray) = keys(x)[only(from_one(produce($c, x.handle, C_NULL, 0, false)))]
end
Base.findall(x::RillVector{Bool}) = from_one(produce(C.rill_flatnonzero, x.handle))
Base.sortperm(x::RillVector{<:Real}; rev=false) =
    from_one(produce(C.rill_argsort, x.handle, 0, rev))

only_dimension(x) = x isa RillVector ? 1 : throw(UndefKeywordError(:dims))

Base.sort(x::RillArray{<:Real}; dims=only_dimension(x), rev=false) =
    wrap_new(produce(C.rill_sort, x.handle, axis_of(x, dims), rev))
Base.cumsum(x::RillArray; dims=only_dimension(x)) =
    wrap_new(produce(C.rill_cumulative_sum, x.handle, axis_of(x, dims), false))

function Base.circshift(x::RillArray, shifts::Tuple{Vararg{Integer}})
    axes = Int32[axis_of(x, dim) for dim in eachindex(shifts)]
    return wrap_new(produce(C.rill_roll, x.handle, collect(Int64, shifts), axes, length(axes)))
end
Base.circshift(x::RillArray, shift::Integer) = circshift(x, (shift,))

function Base.cat(x::RillArray, others::RillArray...; dims::Integer)
    arrays = (x, others...)
    rank, T = max(dims, map(ndims, arrays)...), promote_type(map(eltype, arrays)...)
    return with_temporaries() do temporaries
        parts = map(arrays) do part
            same_type = handle_as(T, temporaries, traced(temporaries, part))
            shape = c_shape(ntuple(dim -> size(part, dim), rank))
            step(temporaries, C.rill_reshape, same_type, shape..., C.RILL_COPY_IF_NEEDED).value
        end
        axis = dims >= 1 ? rank - dims : throw(ArgumentError("dims is $dims"))
        wrap_new(produce(C.rill_concat, collect(parts), length(parts), axis))
    end
end
Base.vcat(x::RillArray, others::RillArray...) = cat(x, others...; dims=1)
Base.hcat(x::RillArray, others::RillArray...) = cat(x, others...; dims=2)

"Calls a C function of two arrays, in the type that Julia would promote them to."
function promoted(c, a::RillArray, b::RillArray)
    T = typeof(one(eltype(a)) * one(eltype(b)) + one(eltype(a)) * one(eltype(b)))
    return with_temporaries() do held
        wrap_new(produce(c, map(x -> handle_as(T, held, traced(held, x)), (a, b))...))
    end
end

# The handles hold the transposes, whose product the other way round is the result's transpose.
Base.:*(a::RillMatrix, b::RillMatrix) = promoted(C.rill_matmul, b, a)
Base.:*(a::RillMatrix, b::RillVector) = promoted(C.rill_matmul, b, a)
LinearAlgebra.dot(a::RillArray, b::RillArray) = only(promoted(C.rill_vdot, a, b))
LinearAlgebra.norm(x::RillArray, p::Real=2) = only(Ops.vector_norm(x; order=p))
Base.inv(a::RillMatrix) = Ops.inv(a)
Base.:\(a::RillMatrix, b::Union{RillVector,RillMatrix}) =
    size(a, 1) == size(a, 2) ? Ops.solve(a, b) : Ops.lstsq(a, b).x
