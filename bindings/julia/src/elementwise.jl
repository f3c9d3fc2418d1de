# Julia's scalar functions, on values that stand for whole arrays. Calling a function on such values
# records its steps, so a broadcast of the user's own function fuses too. Julia's rules give each
# step its type.

struct Traced{T}
    handle::Handle
    temporaries::Temporaries
end

traced(temporaries, x::AbstractArray{T}) where {T} =
    Traced{T}(handle_of(temporaries, x), temporaries)
traced(temporaries, x::Tuple) = traced(temporaries, collect(x))
traced(_, x::Ref) = x[]
traced(_, x) = x

value_type(::Traced{T}) where {T} = T
value_type(x::Number) = typeof(x)

"A handle of that type, or a weak scalar that it can hold."
handle_as(T, temporaries, x::Number) = handle_of(temporaries, convert(T, x))
handle_as(T, temporaries, x::Traced) =
    value_type(x) === T ? x.handle : step(temporaries, C.rill_astype, x.handle, _dtype(T))

"The same, where Julia would check each value on the way, which a kernel cannot."
function stored_as(T, temporaries, x)
    if x isa Traced && T <: Integer && !(value_type(x) <: (T === Bool ? Bool : Integer))
        throw(ArgumentError("$(value_type(x)) needs `round`, `trunc` or a comparison to be $T"))
    end
    return handle_as(T, temporaries, x)
end

temporaries_of(operands) = operands[findfirst(x -> x isa Traced, operands)].temporaries

"`f` of the operands, as the C function `c` computes it in the type `T`."
function record(c, R::Type, T::Type, @nospecialize(operands...))
    temporaries = temporaries_of(operands)
    made = step(temporaries, c, Any[stored_as(T, temporaries, x) for x in operands]...)
    type_of(made) == _dtype(R) || (made = step(temporaries, C.rill_astype, made, _dtype(R)))
    return Traced{R}(made, temporaries)
end

"A value at which every function here is defined."
sample(x::Traced) = one(value_type(x))
sample(x::Number) = x isa Irrational ? x : one(x)

"For a function whose operands take the type of its result."
function arithmetic(f, c, @nospecialize(operands...))
    R = typeof(f(map(sample, operands)...))
    return record(c, R, R, operands...)
end

"For one whose operand keeps its type."
inspection(f, c, x::Traced) = record(c, typeof(f(sample(x))), value_type(x), x)

"Julia compares exactly. So does Rill for integers, and Float64 holds any other pair up to 2^53."
function comparison(c, @nospecialize(operands...))
    temporaries = temporaries_of(operands)
    if all(x -> value_type(x) <: Integer, operands)
        handles = map(x -> x isa Traced ? x.handle : handle_of(temporaries, x), operands)
        return Traced{Bool}(step(temporaries, c, handles...), temporaries)
    end
    T = mapreduce(value_type, promote_type, filter(x -> x isa Traced, operands))
    is_exact(x) = x isa Traced ? !(value_type(x) <: Integer) : x isa Real && T(x) == x
    suffices = !(T <: Integer) && all(is_exact, operands)
    common = suffices ? T : promote_type(Float64, map(value_type, operands)...)
    return record(c, Bool, common, operands...)
end

const Operand = Union{Traced,Number}

"Defines `f` for two operands, of which one at least is traced."
function define_binary(f, body)
    for (A, B) in ((Traced, Traced), (Traced, Number), (Number, Traced))
        @eval Base.$f(a::$A, b::$B) = $body
    end
end

for f in (:sqrt, :cbrt, :exp, :exp2, :expm1, :log, :log1p, :log2, :log10, :sin, :cos, :tan, :asin,
          :acos, :atan, :sinh, :cosh, :tanh, :asinh, :acosh, :atanh, :ceil, :floor, :trunc, :round,
          :sign, :conj, :deg2rad, :rad2deg, :sinc)
    @eval Base.$f(x::Traced) = arithmetic($f, C.$(Symbol(:rill_, f)), x)
end
for (f, c) in (:- => :negative, :+ => :positive, :~ => :bitwise_invert, :inv => :reciprocal)
    @eval Base.$f(x::Traced) = arithmetic($f, C.$(Symbol(:rill_, c)), x)
end
for f in (:abs, :real, :imag, :angle, :isnan, :isinf, :isfinite, :signbit)
    @eval Base.$f(x::Traced) = inspection($f, C.$(Symbol(:rill_, f)), x)
end
for (f, c) in (:+ => :add, :- => :subtract, :* => :multiply, :/ => :divide, :^ => :pow,
               :max => :maximum, :min => :minimum, :rem => :fmod, :mod => :remainder,
               :fld => :floor_divide, :atan => :atan2, :hypot => :hypot, :copysign => :copysign,
               :& => :bitwise_and, :| => :bitwise_or, :xor => :bitwise_xor)
    define_binary(f, :(arithmetic($f, C.$(Symbol(:rill_, c)), a, b)))
end
for (f, c) in (:(==) => :equal, :!= => :not_equal, :< => :less, :<= => :less_equal, :> => :greater,
               :>= => :greater_equal)
    define_binary(f, :(comparison(C.$(Symbol(:rill_, c)), a, b)))
end
define_binary(:div, :(fld(a - rem(a, b), b)))

for T in keys(DTYPES)
    @eval (::Type{$T})(x::Traced) = Traced{$T}(stored_as($T, x.temporaries, x), x.temporaries)
end
for f in (:round, :trunc, :floor, :ceil)
    @eval Base.$f(::Type{T}, x::Traced) where {T<:Integer} =
        Traced{T}(handle_as(T, x.temporaries, $f(x)), x.temporaries)
end

Base.:!(x::Traced{Bool}) = ~x
Base.float(x::Traced{T}) where {T} = float(T)(x)
Base.zero(::Traced{T}) where {T} = zero(T)
Base.one(::Traced{T}) where {T} = one(T)
Base.abs2(x::Traced{T}) where {T} = T <: Complex ? real(x)^2 + imag(x)^2 : x * x
Base.clamp(x::Traced, low::Operand, high::Operand) = ifelse(x > high, high, ifelse(x < low, low, x))
Base.literal_pow(::typeof(^), x::Traced, ::Val{p}) where {p} =
    p == 2 ? x * x : p == 3 ? x * x * x : p < 0 ? inv(x)^abs(p) : ^(x, p)

function Base.ifelse(condition::Traced{Bool}, a::Operand, b::Operand)
    T, temporaries = promote_type(value_type(a), value_type(b)), condition.temporaries
    sides = handle_as(T, temporaries, a), handle_as(T, temporaries, b)
    made = step(temporaries, C.rill_where, condition.handle, sides...)
    return Traced{T}(step(temporaries, C.rill_astype, made, _dtype(T)), temporaries)
end
