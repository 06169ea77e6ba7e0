# In a draft, has knitr take the document cell by cell, so that the cells still to come can be exchanged for others.

parsed <- new.env()

replace_in_knitr <- function(name, value) {
  namespace <- asNamespace("knitr")
  unlockBinding(name, namespace)
  namespace[[name]] <- value
}

knit_by_cell <- function() {
  own_split <- asNamespace("knitr")$split_file
  own_process <- asNamespace("knitr")$process_file
  replace_in_knitr("split_file", function(lines, ...) if (is.list(lines)) lines else own_split(lines, ...))
  replace_in_knitr("process_file", function(text, output) {
    replace_in_knitr("process_file", own_process) # for the documents that the cells knit
    parsed$settings <- parser_settings()
    parse_cells(text)
    note_chunks_read()
    process_cells(function(groups) own_process(groups, output))
  })
}

# The document has one piece for each cell, and a last one that holds only a mark.
process_cells <- function(process) {
  knitted <- character()
  cell <- 0L
  while (cell < length(parsed$pieces)) {
    if (!is.null(asNamespace("knitr")$.knitEnv$terminate)) { # by knit_exit()
      return(c(knitted, process(parsed$pieces[[cell + 1]])))
    }
    wait_before(cell)
    knitted <- c(knitted, process(parsed$pieces[[cell + 1]]))
    cell <- cell + 1L
  }
  knitted
}

# knitr parses the whole document before it runs a chunk, and notes the code of each under its label.
parse_cells <- function(lines) {
  knitr <- asNamespace("knitr")
  pieces <- split(lines, pmax(1L, cumsum(lines == job$mark)))
  parsed$pieces <- lapply(unname(pieces), knitr$split_file)
  parsed$chunks <- all_chunks()
  parsed$unnamed <- counter()$n
}

all_chunks <- function() environment(knitr::knit_code$set)$defaults

counter <- function() environment(asNamespace("knitr")$chunk_counter)

parser_settings <- function() {
  list(
    patterns = knitr::knit_patterns$get(), knit = knitr::opts_knit$get(),
    duplicates = getOption("knitr.duplicate.label")
  )
}

use_parser_settings <- function(settings) {
  knitr::knit_patterns$restore(settings$patterns)
  knitr::opts_knit$restore(settings$knit)
  options(knitr.duplicate.label = settings$duplicates)
}

# A chunk can take the code of a later one, as with ref.label.
note_chunks_read <- function() {
  chunks <- knitr::knit_code
  own_get <- chunks$get
  chunks$get <- function(name, ...) {
    if (!missing(name)) {
      parsed$read <- union(parsed$read, name)
      return(own_get(name, ...))
    }
    is_upkeep <- name_of_call(sys.call(sys.parent())) %in% c("parse_block", "knit", "knitr::knit")
    if (!is_upkeep) parsed$read_all <- TRUE
    own_get(...)
  }
  replace_in_knitr("knit_code", chunks)
}

# Takes the page as it is now. Fails if the cells that have run would have gone otherwise with it.
reread_cells <- function() {
  before <- as.list(parsed)
  chunks <- all_chunks()
  is_set <- vapply(names(chunks), function(label) !identical(chunks[[label]], before$chunks[[label]]), NA)
  set_by_cells <- chunks[is_set] # as by read_chunk(), or by a child document
  unnamed_in_children <- counter()$n - before$unnamed

  eval(parse(in_scratch("job.R"), encoding = "UTF-8", keep.source = FALSE), environment(reread_cells))
  settings <- parser_settings()
  use_parser_settings(before$settings)
  knitr::knit_code$restore()
  asNamespace("knitr")$chunk_counter(reset = TRUE)
  parse_cells(read_document())
  use_parser_settings(settings)

  used <- c(before[["read"]], names(set_by_cells))
  if (isTRUE(before$read_all)) used <- c(used, names(before$chunks), names(parsed$chunks))
  is_same <- identical(unname(before$chunks[used]), unname(parsed$chunks[used]))
  if (!is_same) stop("an earlier cell uses the code of one that has changed")
  knitr::knit_code$set(set_by_cells)
  assign("n", parsed$unnamed + unnamed_in_children, counter())
  list()
}
