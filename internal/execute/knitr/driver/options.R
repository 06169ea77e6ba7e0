# Gives knitr the defaults and the options that it has under Quarto.

set_defaults <- function() {
  knitr::opts_knit$set(
    out.format = "markdown", root.dir = job$dir, quarto.version = 1,
    rmarkdown.pandoc.from = "markdown", rmarkdown.pandoc.to = "html", rmarkdown.pandoc.args = c("--to", "html"),
    rmarkdown.version = 3, rmarkdown.runtime = "static", warn.uncached.dep = FALSE,
    eval.after = c(knitr::opts_knit$get("eval.after"), "fig.subcap", "tbl-cap", "tbl-subcap")
  )
  knitr::knit_patterns$restore(knitr::all_patterns$md)
  knitr::opts_chunk$set(
    fig.width = 7, fig.height = 5, dpi = 96, dev = structure("png", is_default = TRUE), fig.retina = NULL,
    error = FALSE, comment = NA, screenshot.force = FALSE, ft.shadow = FALSE,
    fig.path = in_scratch("figures", ""), cache.path = in_scratch("cache", "")
  )
  defaults <- job$defaults
  defaults[["message"]] <- defaults[["message"]] %or% defaults[["warning"]]
  if (identical(defaults[["dev"]], "retina")) defaults[["dev"]] <- NULL
  # As a default, `output` gives way to a chunk's own `results`.
  defaults <- with_output(defaults)
  defaults[["output"]] <- NULL
  knitr::opts_chunk$set(defaults)
  knitr::opts_hooks$set(engine = adjust_options) # every chunk has an engine
  set_data_frame_printer()
}

with_output <- function(options) {
  output <- options[["output"]]
  if (isFALSE(output)) {
    options[c("results", "fig.show", "warning", "message")] <- list("hide", "hide", FALSE, FALSE)
  } else if (identical(output, "asis")) {
    options$results <- "asis"
  } else if (isTRUE(output)) {
    if (identical(options[["results"]], "hide")) options$results <- "markup"
    if (identical(options[["fig.show"]], "hide")) options$fig.show <- "asis"
  }
  options
}

with_echo <- function(options) {
  is_fenced <- identical(options[["echo"]], "fenced") # the page writes the fences
  if (is_fenced || options$engine %in% c("verbatim", "embed")) options$echo <- TRUE
  is_whole <- is_fenced || any(grepl("#\\s*<[0-9]+>\\s*$", options[["code"]]))
  if (is_whole && identical(options$results, "markup")) options$results <- "hold"
  if ((is_whole || startsWith(options$label, "fig-")) && identical(options$fig.show, "asis")) options$fig.show <- "hold"
  options
}

adjust_options <- function(options) {
  options$label <- as.character(options$label)
  options$engine <- engine_named(options$engine)
  options$cache <- FALSE # the step is the cache, and knitr's would not notice changed data
  if (isTRUE(options$collapse) && is.na(options[["comment"]] %or% NA)) options$comment <- "##"
  with_device(with_echo(with_output(options)))
}

usual_paged_rows <- 50

print_paged <- function(x, ...) {
  most <- knitr::opts_current$get("max.print") %or% usual_paged_rows
  table <- knitr::kable(utils::head(as.data.frame(x), most))
  rest <- if (nrow(x) > most) sprintf("The first %.0f of %d rows.", most, nrow(x))
  knitr::asis_output(paste(c("", table, "", rest), collapse = "\n"))
}

print_data_frame <- function(x, ...) {
  style <- knitr::opts_current$get("df-print") %or% knitr::opts_chunk$get("df-print") %or% "default"
  if (style == "paged" && isFALSE(knitr::opts_current$get("paged.print"))) style <- "default"
  switch(style,
    kable = knitr::knit_print(knitr::kable(x)),
    tibble = print(tibble::as_tibble(x)),
    paged = print_paged(x),
    NextMethod()
  )
}

set_data_frame_printer <- function() {
  registerS3method("knit_print", "paged_df", print_paged, asNamespace("knitr"))
  registerS3method("knit_print", "data.frame", print_data_frame, asNamespace("knitr"))
}

display_pattern <- "^(fig-(cap|subcap|alt|align|link|column)|tbl-.*|lst-.*|layout.*|code-.*|.*column|.*cap-location)$"

# Returns the options that say how to show a chunk's results, under Quarto's names.
display_options <- function(options) {
  options <- unclass(options)
  names(options) <- chartr(".", "-", names(options))
  options[["layout-ncol"]] <- options[["layout-ncol"]] %or% options[["fig-ncol"]]
  options[["out-width"]] <- share_of_line(options[["out-width"]])
  if (identical(options[["fig-align"]], "default")) options[["fig-align"]] <- NULL
  is_wanted <- grepl(display_pattern, names(options)) | names(options) == "out-width" |
    names(options) == "collapse" & isTRUE(options[["collapse"]])
  is_value <- function(x) length(x) > 0 && !is.language(x) && !all(is.na(x))
  lapply(Filter(is_value, options[is_wanted]), function(x) if (is.object(x)) as.character(x) else unname(x))
}

# Returns a width such as "50%", or NULL if it is no share of the line.
share_of_line <- function(width) {
  width <- as.character(width)
  in_tex <- grepl("^[0-9.]*\\\\(line|text|column)width$", width)
  width[in_tex] <- sprintf("%g%%", 100 * as.numeric(sub("^$", "1", sub("\\\\.*", "", width[in_tex]))))
  if (length(width) > 0 && all(grepl("%$", width))) width
}
