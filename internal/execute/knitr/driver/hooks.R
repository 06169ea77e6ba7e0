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
  block("code", x, language = if (language == "default") "text" else language)
}

output_hook <- function(x, options) {
  if (!identical(options$results, "asis")) {
    return(block("text", x))
  }
  needs <- new_dependencies()
  x <- with_widget_size(x, options)
  is_printed <- identical(knitr::opts_current$get("results"), "asis")
  if (is_printed && length(needs) == 0) x else block("display", paste(x, collapse = ""), needs = I(needs))
}

# knitr writes very large and small numbers in TeX, which is right only within a formula. These signs suit prose too.
inline_hook <- function(x) {
  text <- knitr::hooks_markdown()$inline(x)
  if (!is.numeric(x)) {
    return(text)
  }
  powers <- gregexpr("\\^\\{-?[0-9]+\\}", text)
  regmatches(text, powers) <- lapply(regmatches(text, powers), function(power) {
    chartr("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", gsub("[{}^]", "", power))
  })
  gsub("\\infty{}", "∞", gsub("\\times ", " × ", text, fixed = TRUE), fixed = TRUE)
}

is_child <- function() isTRUE(knitr::opts_knit$get("child"))

# A child's chunks are no cells of the page, so their captions are written out as an author would.
as_float <- function(x, prefix, label, caption) {
  has_id <- startsWith(label, prefix)
  if (!is_child() || !has_id && length(caption) == 0) {
    return(x)
  }
  mark <- if (has_id) paste0("#", label) else c(`fig-` = ".figure-float", `tbl-` = ".table-float")[[prefix]]
  sprintf("\n\n::: {%s}\n\n%s\n\n%s\n:::\n\n", mark, x, paste(caption, collapse = " "))
}

figure_hook <- function(x, options) {
  label <- paste0(options$label, if (isTRUE(options[["fig.num"]] > 1)) paste0("-", options[["fig.cur"]]))
  as_float(plot_hook(x, options), "fig-", label, options[["fig.cap"]])
}

# Runs around every chunk, as each has an engine. Unlike the hook `chunk`, no author replaces it.
engine_hook <- function(before, options) {
  if (before) {
    return()
  }
  state$line <- 0L
  state$warnings <- NULL
  if (!isFALSE(options$eval)) keep_variables(options[["keep"]], options$engine)
  display <- display_options(options)
  if (!is_child() && length(display) > 0) tell(options = display)
  NULL
}

evaluate_hook <- function(..., output_handler) {
  if (!is_child()) output_handler$source <- follow_source
  output_handler$calling_handlers <- c(output_handler$calling_handlers, warning = note_warning)
  lapply(evaluate::evaluate(..., output_handler = output_handler), function(result) {
    if (inherits(result, "recordedplot")) class(result) <- c("reprint_plot", class(result))
    # With this class, a widget would pass by the output hook.
    if (inherits(result, "knit_asis_htmlwidget")) class(result) <- setdiff(class(result), "knit_asis_htmlwidget")
    result
  })
}

set_hooks <- function() {
  knitr::knit_hooks$set(
    source = source_hook, output = output_hook, plot = figure_hook, engine = engine_hook, evaluate = evaluate_hook,
    chunk = function(x, options) as_float(x, "tbl-", options$label, options[["tbl-cap"]]),
    inline = inline_hook,
    message = function(x, options) block("message", x),
    warning = function(x, options) block("message", x),
    error = function(x, options) block("error", x)
  )
  registerS3method("sew", "reprint_plot", save_plot, asNamespace("knitr"))
}
