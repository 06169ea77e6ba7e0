# Freezes the variables that the option `keep` names.

keep_variables <- function(names, engine) {
  names <- unlist(names)
  if (length(names) == 0 || isFALSE(names)) {
    return()
  }
  if (!is.character(names)) stop("keep takes the names of variables, as in keep: [r2, points]", call. = FALSE)
  for (name in names) {
    if (!grepl("^[[:alpha:]][[:alnum:]._]*$", name)) refuse(name, "its name must be letters, digits, _ and .")
    if (name %in% state$kept) refuse(name, "it is kept twice; give one of its values another name")
    state$kept <- c(state$kept, name)
    keep_variable(name, variable(name, engine))
  }
}

variable <- function(name, engine) {
  if (engine == "python" && reticulate::py_has_attr(reticulate::import_main(), name)) {
    return(reticulate::import_main()[[name]])
  }
  if (!exists(name, knitr::knit_global(), inherits = FALSE)) refuse(name, "there is no such variable")
  get(name, knitr::knit_global())
}

refuse <- function(name, why) stop("cannot keep ", name, ": ", why, call. = FALSE)

keep_variable <- function(name, value) {
  if (is.data.frame(value) || length(dim(value)) == 2) {
    return(write_text(csv_lines(name, value), file.path(job$out, paste0(name, ".csv"))))
  }
  # R names a single result after where it came from, as coef(fit)["x"] does.
  if (is.atomic(value) && length(value) == 1) value <- unname(c(value))
  tell(kept = list(name = name, json = as_json(plain_value(name, value))))
}

is_plain_vector <- function(x) inherits(x, "POSIXlt") || is.atomic(x) && !is.complex(x) && !is.raw(x)

plain_value <- function(name, x) {
  if (is.null(x)) {
    return(x)
  }
  if (length(dim(x)) > 1 || !is_plain_vector(x) && !is.list(x)) {
    refuse(name, sprintf("it holds a %s; keep numbers, texts, dates, lists of them, or a data frame", class(x)[1]))
  }
  keys <- names(x)
  if (!is.null(keys) && (anyDuplicated(keys) > 0 || any(is.na(keys) | keys == ""))) {
    refuse(name, "some of its elements have no name, or the same one")
  }
  if (is_plain_vector(x)) x else lapply(unclass(x), plain_value, name = name)
}

csv_fields <- function(x) {
  text <- as_texts(x)
  needs_quotes <- grepl("[\",\r\n]|^\\s|\\s$", text)
  text[needs_quotes] <- sprintf("\"%s\"", gsub("\"", "\"\"", text[needs_quotes], fixed = TRUE))
  replace(text, is.na(text), "NA")
}

# The numbers of a data frame's rows say only where they stood before a subset was taken.
row_names <- function(x) {
  rows <- if (!is.data.frame(x) || is.character(attr(x, "row.names"))) rownames(x)
  if (is.data.frame(x) && all(grepl("^[0-9]+(\\.[0-9]+)?$", rows)) && any(grepl(".", rows, fixed = TRUE))) rows <- NULL
  rows
}

csv_lines <- function(name, x) {
  if (is.table(x)) x <- unclass(x)
  rows <- row_names(x)
  columns <- as.list(as.data.frame(x, stringsAsFactors = FALSE))
  for (column in names(columns)) {
    if (!is_plain_vector(columns[[column]]) || NCOL(columns[[column]]) > 1) {
      refuse(name, sprintf("its column %s does not hold one number, text or date in each row", column))
    }
  }
  if (length(columns) == 0) refuse(name, "it has no columns")
  if (!is.null(rows)) {
    columns <- c(structure(list(rows), names = utils::tail(make.unique(c(names(columns), "row"), "_"), 1)), columns)
  }
  header <- paste(csv_fields(names(columns)), collapse = ",")
  c(header, do.call(paste, c(unname(lapply(columns, csv_fields)), sep = ",")))
}
