# Writes a variable of a Julia kernel as a table, or else as JSON.
function (name, value_file, table_file)
    value = getfield(Main, Symbol(name))
    isdate(x) = nameof(parentmodule(typeof(x))) == :Dates
    escaped(c) = c < ' ' || c in "\"\\" ? "\\u" * string(Int(c), base = 16, pad = 4) : string(c)
    function json(x)
        (x === nothing || x === missing) && return "null"
        x isa Integer && return string(x)
        x isa Real && return isnan(x) ? "null" : isinf(x) ? error("an infinite number is no value") : string(Float64(x))
        (x isa Union{AbstractString,Symbol,Char} || isdate(x)) && return "\"" * join(escaped(c) for c in string(x)) * "\""
        x isa Union{AbstractDict,NamedTuple} && return "{" * join((json(string(k)) * ":" * json(v) for (k, v) in pairs(x)), ",") * "}"
        x isa AbstractMatrix && return json(collect(eachrow(x)))
        x isa Union{AbstractVector,Tuple} && return "[" * join((json(item) for item in x), ",") * "]"
        error("a $(typeof(x)) is no value or table")
    end
    field(x) = x === missing || x === nothing ? "" : x isa Real ? string(x) : "\"" * replace(string(x), "\"" => "\"\"") * "\""
    if nameof(typeof(value)) in (:DataFrame, :SubDataFrame)
        open(table_file, "w") do file
            for row in (names(value), eachrow(value)...)
                println(file, join((field(x) for x in row), ","))
            end
        end
    else
        write(value_file, json(value))
    end
    nothing
end
