# Has knitr write each output as a fenced block that says what it is, and all else as Markdown.
# The hooks return text, so the author's own hooks can wrap them, and a child document can be printed.

block <- function(kind, text = "", ...) {
  text <- sub("\n$", "", paste(text, collapse = "\n"))
  longest <- max(2, attr(gregexpr("`+", text, useBytes = TRUE)[[1]], "match.length"))
  fence <- strrep("`", longest + 1)
  about <- Filter(Negate(is.null), list(kind = kind, ...))
  paste0("\n\n", fence, "reprint", as_json(about), "\n", text, "\n", fence, "\n\n")
}

source_hook <- function(x, options) {
  x <- asNamespace("knitr")$hilight_source(x, "markdown", options) # adds the prompts
  language <- tolower(options[["lang"]] %or% options$engine)
  if (isTRUE(options[["echo.fenced"]])) {
    x <- c(sprintf("```{%s}", language), options[["echo.options"]], x, "```")
    language <- "markdown"
  }
  block("code", x, language = if (language == "default") "text" else language)
}

output_hook <- function(x, options) {
  if (!identical(options$results, "asis")) {
    return(block("text", x))
  }
  needs <- new_dependencies()
  is_printed <- identical(knitr::opts_current$get("results"), "asis")
  if (is_printed && length(needs) == 0) x else block("display", paste(x, collapse = ""), needs = I(needs))
}

# A child's chunks are no cells of the page, so their captions are written out as an author would.
with_caption <- function(x, options) {
  display <- display_options(options)
  caption <- paste(c(display[["fig-cap"]], display[["tbl-cap"]]), collapse = " ")
  if (grepl("^(fig|tbl)-", options$label)) {
    sprintf("\n\n::: {#%s}\n\n%s\n\n%s\n:::\n\n", options$label, x, caption)
  } else {
    paste0(x, if (nzchar(caption)) paste0("\n\n", caption, "\n\n"))
  }
}

chunk_hook <- function(x, options) {
  state$line <- 0L
  keep_variables(options[["keep"]])
  if (isTRUE(knitr::opts_knit$get("child"))) {
    return(with_caption(x, options))
  }
  display <- display_options(options)
  if (length(display) > 0) tell(options = display)
  x
}

evaluate_hook <- function(..., output_handler) {
  if (!isTRUE(knitr::opts_knit$get("child"))) output_handler$source <- follow_source
  lapply(evaluate::evaluate(..., output_handler = output_handler), function(result) {
    if (inherits(result, "recordedplot")) class(result) <- c("reprint_plot", class(result))
    result
  })
}

set_hooks <- function() {
  knitr::knit_hooks$set(
    source = source_hook, output = output_hook, plot = plot_hook, chunk = chunk_hook, evaluate = evaluate_hook,
    inline = knitr::hooks_markdown()$inline,
    message = function(x, options) block("message", x),
    warning = function(x, options) block("message", x),
    error = function(x, options) block("error", x)
  )
  registerS3method("sew", "reprint_plot", save_plot, asNamespace("knitr"))
}
