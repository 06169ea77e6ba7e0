# Writes values as JSON with base R alone, whatever the author's options are.

# Returns the fewest digits that give the same number back.
exact_numbers <- function(x) {
  x <- as.double(x)
  text <- sprintf("%.15g", x)
  for (format in c("%.16g", "%.17g")) {
    inexact <- which(is.finite(x))
    inexact <- inexact[as.double(text[inexact]) != x[inexact]]
    text[inexact] <- sprintf(format, x[inexact])
  }
  text
}

# Returns each element of a vector as text, and NA for a missing one.
as_texts <- function(x) {
  text <- if (inherits(x, "POSIXt")) {
    format(x, "%Y-%m-%dT%H:%M:%SZ", tz = "UTC")
  } else if (is.logical(x)) {
    ifelse(x, "true", "false")
  } else if (is_number(x)) {
    exact_numbers(x)
  } else {
    enc2utf8(as.character(x))
  }
  replace(as.vector(text), as.vector(is.na(x)), NA)
}

is_number <- function(x) (is.numeric(x) || inherits(x, "difftime")) && !inherits(x, "integer64")

json_strings <- function(x) {
  x <- iconv(enc2utf8(x), "UTF-8", "UTF-8", sub = "byte")
  x <- gsub("([\"\\\\])", "\\\\\\1", x)
  if (any(grepl("[\001-\037]", x))) {
    for (code in 1:31) x <- gsub(intToUtf8(code), sprintf("\\u%04x", code), x, fixed = TRUE)
  }
  sprintf("\"%s\"", x)
}

json_scalars <- function(x) {
  text <- as_texts(x)
  is_bare <- is.logical(x) || is_number(x) || inherits(x, "integer64")
  replace(if (is_bare) sub("Inf", "Infinity", text) else json_strings(text), is.na(text), "null")
}

# A vector of one element is a single value, unless it has a name or is marked with I().
as_json <- function(x) {
  if (is.null(x)) {
    return("null")
  }
  is_list <- is.list(x) && !inherits(x, "POSIXlt")
  items <- if (is_list) vapply(unclass(x), as_json, "") else json_scalars(x)
  if (!is.null(names(x))) {
    return(sprintf("{%s}", paste(sprintf("%s:%s", json_strings(names(x)), items), collapse = ",")))
  }
  if (is_list || length(x) != 1 || inherits(x, "AsIs")) sprintf("[%s]", paste(items, collapse = ",")) else items
}
