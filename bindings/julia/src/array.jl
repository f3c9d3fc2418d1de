# The array type, and its way to and from the host.

const DTYPES = IdDict{DataType,Int32}(
    Bool => C.RILL_BOOL, Int8 => C.RILL_INT8, Int16 => C.RILL_INT16, Int32 => C.RILL_INT32,
    Int64 => C.RILL_INT64, UInt8 => C.RILL_UINT8, UInt16 => C.RILL_UINT16, UInt32 => C.RILL_UINT32,
    UInt64 => C.RILL_UINT64, Float16 => C.RILL_FLOAT16, Float32 => C.RILL_FLOAT32,
    Float64 => C.RILL_FLOAT64, ComplexF32 => C.RILL_COMPLEX64, ComplexF64 => C.RILL_COMPLEX128,
)
const ELEMENT_TYPES = Dict{Int32,DataType}(code => T for (T, code) in DTYPES)

_dtype(::Nothing) = C.RILL_DTYPE_DEFAULT
_dtype(@nospecialize(T::Type)) =
    get(() -> throw(ArgumentError("Rill has no type for $T")), DTYPES, T)

"""
    RillArray(host)

An array on a device, or a view of one. `Array(x)` waits for it and copies it back.

Rill is row-major, so `x.handle` has the axes in reverse, and the columns lie as they do in Julia.
"""
struct RillArray{T,N} <: AbstractArray{T,N}
    handle::Handle
    dims::NTuple{N,Int}
end

const RillVector{T} = RillArray{T,1}
const RillMatrix{T} = RillArray{T,2}

rank_of(handle::Handle) = Int(query(Int32, C.rill_array_rank, handle))
type_of(handle::Handle) = query(Int32, C.rill_array_dtype, handle)

function dims_of(handle::Handle)
    shape = Vector{Int64}(undef, rank_of(handle))
    perform(C.rill_array_shape, shape, length(shape), handle)
    return reverse!(shape)
end

"The rank and the lengths, as the C API takes them."
c_shape(dims) = length(dims), reverse!(collect(Int64, dims))

function wrap(handle::Handle)
    T = get(() -> throw(ArgumentError("Julia has no bfloat16")), ELEMENT_TYPES, type_of(handle))
    dims = dims_of(handle)
    return RillArray{T,length(dims)}(handle, Tuple(dims))
end

# The collector sees only a few bytes of each array, so it is told when they add up.
const BYTES_BETWEEN_COLLECTIONS = 1 << 30
const bytes_since_collection = Threads.Atomic{Float64}(0)

"For an array with memory of its own."
function wrap_new(handle::Handle)
    x = wrap(handle)
    bytes = Float64(length(x)) * sizeof(eltype(x))
    if Threads.atomic_add!(bytes_since_collection, bytes) > BYTES_BETWEEN_COLLECTIONS
        bytes_since_collection[] = 0
        GC.gc(false)
    end
    return x
end

function upload(host::AbstractArray)
    dense = host isa Array ? host : collect(host)
    return produce(C.rill_from_host, dense, _dtype(eltype(dense)), c_shape(size(dense))...)
end

scalar(value::Bool) = Handle(query(UInt64, C.rill_scalar_bool, value))
scalar(value::Unsigned) = Handle(query(UInt64, C.rill_scalar_uint, value))
scalar(value::Integer) = Handle(query(UInt64, C.rill_scalar_int, value))
scalar(value::Real) = Handle(query(UInt64, C.rill_scalar_float, Float64(value)))
scalar(value::Complex) = Handle(query(UInt64, C.rill_scalar_complex, reim(ComplexF64(value))...))

"The handle of an array, which is uploaded if it is on the host, or of a weak scalar."
handle_of(::Temporaries, x::RillArray) = x.handle
handle_of(temporaries::Temporaries, x::Number) = hold(temporaries, scalar(x))
handle_of(temporaries::Temporaries, x::AbstractArray) = hold(temporaries, upload(x))
handle_of(temporaries::Temporaries, x::Tuple) = handle_of(temporaries, collect(x))

# Only vectors get these wrappers. A matrix's transpose is a view.
const RowVector = Union{
    LinearAlgebra.Adjoint{<:Any,<:RillVector},LinearAlgebra.Transpose{<:Any,<:RillVector}
}

function handle_of(temporaries::Temporaries, x::RowVector)
    row = step(temporaries, C.rill_expand_dims, parent(x).handle, Int32[1], 1)
    return x isa LinearAlgebra.Adjoint ? step(temporaries, C.rill_conj_view, row) : row
end

RillArray(host::AbstractArray) = wrap_new(upload(host))
RillArray(x::RillArray) = copy(x)
RillArray{T}(x::AbstractArray) where {T} = RillArray(convert(AbstractArray{T}, x))
RillArray{T}(x::RillArray) where {T} = T.(x)
RillArray{T,N}(x::AbstractArray{<:Any,N}) where {T,N} = RillArray{T}(x)
RillArray{T}(::UndefInitializer, dims::Dims) where {T} =
    wrap_new(produce(C.rill_empty, _dtype(T), c_shape(dims)...))
RillArray{T}(::UndefInitializer, dims::Integer...) where {T} = RillArray{T}(undef, Dims(dims))

Base.size(x::RillArray) = x.dims
Base.similar(::RillArray, T::Type, dims::Dims) = RillArray{T}(undef, dims)
Base.copy(x::RillArray) = wrap_new(produce(C.rill_copy, x.handle))
Base.deepcopy_internal(x::RillArray, seen::IdDict) = get!(() -> copy(x), seen, x)

function Base.Array{T,N}(x::RillArray{S,N}) where {T,S,N}
    host = Array{S,N}(undef, size(x))
    perform(C.rill_to_host, host, sizeof(host), x.handle, C_NULL)
    return convert(Array{T,N}, host)
end

Base.collect(x::RillArray) = Array(x)
Base.only(x::RillArray) = only(Array(x))

"Releases an array now, where the collector would do so later. Its views stay valid."
release!(x::RillArray) = release!(x.handle)

"A copy on the current device, which may be of another backend."
to_device(x::RillArray) = wrap_new(produce(C.rill_to_device, x.handle, 0))

function load_npy(path::AbstractString)
    return with_temporaries() do temporaries
        wrap_new(reversed(step(temporaries, C.rill_load_npy, path)))
    end
end

function save_npy(path::AbstractString, x::RillArray)
    return with_temporaries() do temporaries
        perform(C.rill_save_npy, path, hold(temporaries, reversed(x.handle)), C_NULL)
    end
end

reversed(handle::Handle) = produce(C.rill_permute_dims, handle, C_NULL, 0)

# These read only the elements that they show.
Base.show(io::IO, mime::MIME"text/plain", x::RillArray) =
    allowscalar(() -> invoke(show, Tuple{IO,MIME"text/plain",AbstractArray}, io, mime, x))
Base.show(io::IO, x::RillArray) =
    get(io, :limit, false) ? allowscalar(() -> invoke(show, Tuple{IO,AbstractArray}, io, x)) :
    show(io, Array(x))
