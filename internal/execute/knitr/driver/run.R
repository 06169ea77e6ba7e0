# Knits the page. The driver's files share one environment, apart from the author's, with `job` in it.

state <- new.env()

in_scratch <- function(...) file.path(job$scratch, ...)

# Opens the file anew each time, as the author may close all connections.
tell <- function(...) write_text(as_json(list(cell = state$cell, ...)), in_scratch("events.jsonl"), "ab")

write_text <- function(lines, path, mode = "wb") {
  force(lines)
  connection <- file(path, mode)
  on.exit(close(connection))
  writeLines(enc2utf8(lines), connection, useBytes = TRUE)
}

is_installed <- function(package) nzchar(system.file(package = package))

`%or%` <- function(x, otherwise) if (is.null(x)) otherwise else x

# The document calls this before each cell.
start_cell <- function(index) {
  state$cell <- index
  state$code <- job$code[[index + 1]]
  state$line <- 0L
  state$lines_read <- 0L
  state$warnings <- NULL
  write_text(as.character(index), in_scratch("started.txt"), "ab")
  invisible()
}

# The document calls this in place of an inline expression.
inline_value <- function(index, language, escape) {
  start_cell(index)
  if (language == "python") {
    tell(plain = TRUE)
    return(reticulate::py_eval(sprintf("str((%s\n))", paste(state$code, collapse = "\n"))))
  }
  expressions <- parse(text = state$code, keep.source = FALSE)
  result <- withVisible(eval(expressions, knitr::knit_global()))
  if (!escape) {
    return(if (result$visible) result$value else invisible())
  }
  is_text <- (is.character(result$value) || is.factor(result$value)) &&
    !inherits(result$value, c("AsIs", "knit_asis", "html", "knitr_kable"))
  tell(plain = is_text)
  result$value %or% "NULL"
}

set_params <- function() {
  if (length(job$params) == 0) {
    return()
  }
  params <- lapply(job$params, function(param) {
    value <- if (is.list(param) && "value" %in% names(param)) param[["value"]] else param
    if (is.language(value)) eval(value, globalenv()) else value
  })
  assign("params", params, globalenv())
}

read_document <- function() {
  connection <- file(in_scratch("cells.md"), "rb")
  on.exit(close(connection))
  readLines(connection, encoding = "UTF-8")
}

knit_page <- function() {
  if (!is_installed("knitr")) {
    stop("R lacks the package knitr, which runs the cells; ", how_to_install("knitr"), call. = FALSE)
  }
  if (!all(c("sew", "hooks_markdown") %in% getNamespaceExports("knitr"))) {
    stop("this version of the package knitr is too old; ", how_to_install("knitr"), call. = FALSE)
  }
  setwd(job$dir)
  options(
    reprint.driver = list(start = start_cell, inline = inline_value),
    knitr.duplicate.label = "allow",
    htmltools.preserve.raw = TRUE
  )
  await_rmarkdown()
  await_parallel()
  set.seed(job$seed)
  set_params()
  set_hooks()
  set_engines()
  set_defaults()
  asNamespace("knitr")$knit_concord$set(infile = job$page)
  if (nzchar(job$pipes)) prepare_snapshots()
  knitr::knit(text = read_document(), output = in_scratch("knitted.md"), envir = globalenv(), quiet = TRUE)
  new_dependencies()
  tell(finished = TRUE)
}

run <- function() {
  tryCatch(
    withCallingHandlers(knit_page(), error = note_calls),
    error = tell_failure
  )
  invisible()
}
