# Broadcasts. Rill lines axes up from the last, which is Julia's first, so the rules agree.

using Base.Broadcast: AbstractArrayStyle, Broadcasted, check_broadcast_shape

struct RillStyle{N} <: AbstractArrayStyle{N} end

RillStyle{M}(::Val{N}) where {M,N} = RillStyle{N}()
Base.BroadcastStyle(::Type{<:RillArray{<:Any,N}}) where {N} = RillStyle{N}()
Base.BroadcastStyle(::Type{<:RowVector}) = RillStyle{2}()

function traced(temporaries, @nospecialize(tree::Broadcasted))
    return tree.f(Any[traced(temporaries, x) for x in tree.args]...)
end

"A handle for a traced value or a number, with those dimensions."
function spread(temporaries, value, dims)
    if value isa Traced
        return step(temporaries, C.rill_broadcast_to, value.handle, c_shape(dims)...)
    end
    weak = handle_of(temporaries, value)
    return step(temporaries, C.rill_full, weak, _dtype(typeof(value)), c_shape(dims)...)
end

function Base.copy(tree::Broadcasted{<:RillStyle})
    return with_temporaries() do temporaries
        wrap_new(produce(C.rill_copy, spread(temporaries, traced(temporaries, tree), size(tree))))
    end
end

function Base.copyto!(x::RillArray{T}, tree::Broadcasted) where {T}
    with_temporaries() do temporaries
        source = stored_as(T, temporaries, traced(temporaries, tree))
        # Only the result may be held during the write, or the steps before it would be stored.
        foreach(release!, filter(handle -> handle !== source, temporaries))
        perform(C.rill_assign, x.handle, source, C_NULL)
    end
    return x
end

# Base's own method for a scalar would be as good a match.
Base.copyto!(x::RillArray, tree::Broadcasted{<:AbstractArrayStyle{0}}) =
    invoke(copyto!, Tuple{RillArray,Broadcasted}, x, tree)

function Base.materialize!(target::Selection, tree::Broadcasted)
    return write_at!(target.parent, target.indices) do temporaries, dims
        ndims(tree) == 0 || check_broadcast_shape(map(Base.OneTo, dims()), axes(tree))
        stored_as(eltype(target.parent), temporaries, traced(temporaries, tree))
    end
end

Base.fill!(x::RillArray, value) = x .= value

function Base.map(f, x::RillArray, others::AbstractArray...)
    foreach(other -> promote_shape(x, other), others)
    return f.(x, others...)
end
