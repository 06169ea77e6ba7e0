# Says where a cell failed, and through which calls.

# Finds the next piece of code among the cell's lines. What came from another chunk or a file has no line.
follow_source <- function(source) {
  lines <- strsplit(source$src, "\n", fixed = TRUE)[[1]]
  state$warnings <- NULL
  found <- which(state$code == lines[1])
  state$line <- c(found[found > state$lines_read], 0L)[1]
  if (state$line > 0) state$lines_read <- state$line + length(lines) - 1L
}

# The cause of an error is often in the warning before it, as with a missing file.
note_warning <- function(warning) state$warnings <- utils::tail(c(state$warnings, conditionMessage(warning)), 3)

# Runs where an error is raised, while its calls are still there.
note_calls <- function(error) {
  state$calls <- sys.calls()
  python <- match("reticulate::eng_python", vapply(state$calls, name_of_call, ""))
  statement <- if (!is.na(python)) get0("range", sys.frame(python), inherits = FALSE)
  if (is.numeric(statement) && !is_child()) {
    with_code <- grep("^\\s*[^#[:space:]]", state$code)
    state$line <- c(with_code[with_code >= statement[1]], 0L)[1]
  }
}

name_of_call <- function(call) deparse(call[[1]], nlines = 1)

# Leaves out how knitr came to the author's code, and how R handled the error.
authors_calls <- function(calls) {
  heads <- vapply(calls, name_of_call, "")
  earlier <- function(by) c(rep("", by), heads)[seq_along(heads)]
  entries <- which(heads == "eval" & earlier(1) == "eval" & earlier(2) == "withVisible")
  first <- max(entries[entries > max(0, which(heads %in% c("evaluate::evaluate", "hook_eval")))][1], 0, na.rm = TRUE)
  if (first == 0) first <- max(which(heads == "knit_print"), -Inf)
  if (!is.finite(first)) {
    return(character())
  }
  handling <- which(heads %in% c(".handleSimpleError", "stop", "signalCondition", "signal_abort", "withRestarts", "h"))
  last <- min(handling[handling > first], length(calls)) - 1
  own <- seq_along(calls) > first & seq_along(calls) <= last & !grepl("^(tryCatch.+|doTryCatch|\\(function)", heads)
  texts <- vapply(calls[own], function(call) strtrim(deparse(call, 100, nlines = 1), 100), "")
  if (length(texts) > 12) c(texts[1:6], "...", utils::tail(texts, 5)) else texts
}

how_to_install <- function(package) {
  sprintf("in R, run %s(\"%s\")", if (isNamespaceLoaded("renv")) "renv::install" else "install.packages", package)
}

tell_failure <- function(error) {
  text <- conditionMessage(error)
  line <- state$line %or% 0L
  if (inherits(error, "python.builtin.BaseException")) {
    traceback <- reticulate::py_last_error()$message
    return(tell(failure = list(line = line, message = paste(c(sub("\n.*", "", text), traceback), collapse = "\n"))))
  }
  unparsed <- regmatches(text, regexec("^<text>:([0-9]+):[0-9]+: ", text))[[1]]
  call <- conditionCall(error)
  if (length(unparsed) > 0 && line == 0) {
    line <- min(as.integer(unparsed[2]), length(state$code))
    text <- substring(text, nchar(unparsed[1]) + 1)
    call <- NULL
  }
  missing <- regmatches(text, regexec("there is no package called .([[:alnum:].]+).", text))[[1]]
  if (length(missing) > 0) text <- paste0(text, "; ", how_to_install(missing[2]))
  is_named <- is.call(call) && name_of_call(call) != "eval"
  place <- if (is_named) paste0(" in ", strtrim(deparse(call, 100, nlines = 1), 100))
  calls <- authors_calls(state$calls)
  lines <- c(paste0("Error", place, ": ", text), sprintf("Warning: %s", state$warnings))
  if (length(calls) > 1) lines <- c(lines, "Calls:", paste0("  ", calls))
  tell(failure = list(line = line, message = paste(lines, collapse = "\n")))
}
