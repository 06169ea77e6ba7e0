# Writes a variable of an R kernel as a table, or else as JSON.
function(name, value_file, table_file) {
  value <- get(name, envir = globalenv(), inherits = FALSE)
  if (is.data.frame(value)) {
    if (is.character(attr(value, "row.names"))) {
      value <- cbind(name = rownames(value), value)
    }
    exact <- function(x) {
      short <- sprintf("%.15g", x)
      inexact <- is.finite(x) & suppressWarnings(as.numeric(short)) != x
      ifelse(inexact, sprintf("%.17g", x), short)
    }
    plain <- vapply(value, function(x) is.double(x) && !is.object(x), NA)
    value[plain] <- lapply(value[plain], exact)
    utils::write.csv(
      value, table_file,
      row.names = FALSE, na = "", quote = which(!plain)
    )
  } else if (is.atomic(value) || is.list(value)) {
    if (!is.null(names(value))) value <- as.list(value)
    jsonlite::write_json(
      value, value_file,
      auto_unbox = TRUE, digits = I(17), na = "null", null = "null"
    )
  } else {
    stop("a ", class(value)[1], " is no value or table", call. = FALSE)
  }
  invisible()
}
