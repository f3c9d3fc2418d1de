# Errors, handles and devices.

"A failure as data. `status` and `kind` are constants of `Rill.C`, as in the C API."
struct RillError <: Exception
    status::Int32
    kind::Int32
    value::Int64
    limit::Int64
    message::String
end

Base.showerror(io::IO, error::RillError) = print(io, "RillError: ", error.message)

"Has `fill` complete a struct that begins with its size."
function sized(fill, ::Type{T}) where {T}
    words = Base.zeros(UInt64, sizeof(T) ÷ 8)
    words[1] = sizeof(T)
    GC.@preserve words begin
        check(fill(Ptr{T}(pointer(words))))
        return unsafe_load(Ptr{T}(pointer(words)))
    end
end

function last_error()
    info = sized(C.rill_last_error_info, C.rill_error_info)
    return RillError(info.status, info.kind, info.value, info.limit, unsafe_string(info.message))
end

check(status) = status == C.RILL_OK ? nothing : throw(last_error())

"Calls a C function. Arrays that await the collector may hold the memory that it lacks."
function perform(@nospecialize(f), @nospecialize(arguments...))
    status = f(arguments...)::Int32
    if status == C.RILL_ERROR_OUT_OF_MEMORY
        GC.gc()
        status = f(arguments...)::Int32
    end
    return check(status)
end

"Calls a C function that answers through its first argument."
function query(::Type{T}, @nospecialize(f), @nospecialize(arguments...)) where {T}
    answer = Ref{T}()
    perform(f, answer, arguments...)
    return answer[]
end

"Owns a handle of any kind. It stays alive during a C call that it is passed to."
mutable struct Handle
    value::UInt64
    Handle(value::UInt64) = finalizer(release!, new(value))
end

function release!(handle::Handle)
    C.rill_release(handle.value)
    handle.value = 0
    return nothing
end

Base.cconvert(::Type{UInt64}, handle::Handle) = handle
Base.unsafe_convert(::Type{UInt64}, handle::Handle) = handle.value
Base.deepcopy_internal(handle::Handle, ::IdDict) = retained(handle)

retained(handle::Handle) = Handle(query(UInt64, C.rill_retain, handle))

"Calls a C function that gives a handle, with no options."
produce(f, arguments...) = Handle(query(UInt64, f, arguments..., C_NULL))

"""
Handles that go as soon as a call ends. Left to the collector, one that stands for a pending step
would have Rill store that step before its input is overwritten.
"""
const Temporaries = Vector{Handle}

function with_temporaries(body)
    temporaries = Temporaries()
    try
        return body(temporaries)
    finally
        foreach(release!, temporaries)
    end
end

hold(temporaries::Temporaries, handle::Handle) = last(push!(temporaries, handle))
step(temporaries::Temporaries, f, arguments...) = hold(temporaries, produce(f, arguments...))

"Chooses where new arrays go: a backend, such as `\"cuda\"`, or a device, such as `\"cuda:1\"`."
set_backend(name::AbstractString) = check(C.rill_set_backend(name))

"The current device's counts of kernels and of memory."
stats() = sized(filled -> C.rill_get_stats(filled, 0), C.rill_stats)

"A queue of work on the current device, which runs in order."
struct Stream
    handle::Handle
    Stream() = new(Handle(query(UInt64, C.rill_stream_create, 0)))
end

"Waits for all work on the current device, or on a stream."
synchronize() = perform(C.rill_synchronize, 0)
synchronize(stream::Stream) = perform(C.rill_stream_synchronize, stream.handle)

"A source of random numbers, for `rand` and `randn`."
struct Generator
    handle::Handle
    Generator(seed::Integer) = new(Handle(query(UInt64, C.rill_generator_create, seed)))
end
