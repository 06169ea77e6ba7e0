# Serves the chunks that are not in R.

theorems <- c(
  "theorem", "lemma", "corollary", "proposition", "conjecture", "definition", "example", "exercise", "hypothesis",
  "proof", "remark", "solution"
)

# Writes a chunk of prose as a div. For that, knitr would need pandoc or bookdown.
div_engine <- function(options) {
  if (isFALSE(options$echo)) {
    return("")
  }
  is_theorem <- options$engine %in% theorems
  classes <- if (is_theorem) options$engine else unlist(strsplit(options[["type"]] %or% "block", " +"))
  id <- if (is_theorem && !startsWith(options$label, "unnamed-chunk")) paste0("#", options$label)
  title <- sprintf("name=\"%s\"", gsub("\"", "'", options[["name"]], fixed = TRUE))
  opening <- sprintf("::: {%s}", paste(c(paste0(".", classes), id, title), collapse = " "))
  paste(c(opening, options$code, ":::"), collapse = "\n")
}

# Saves the figure of a Python chunk as a plot of R's would be.
show_matplotlib <- function(plt, options) {
  on.exit(plt$close())
  asNamespace("knitr")$plot_counter()
  path <- new_picture_path("svg")
  if (wants_vector(options)) {
    plt$rcParams$update(list(svg.hashsalt = "reprint")) # else its ids are drawn by chance
    plt$savefig(path)
  }
  dpi <- NULL
  if (!is_light(path)) {
    path <- new_picture_path("png")
    dpi <- sharp_dpi(options)
    plt$savefig(path, dpi = dpi)
  }
  knitr::include_graphics(path, dpi = dpi, rel_path = FALSE)
}

set_engines <- function() {
  for (name in c("block", "block2", theorems)) knitr::knit_engines$set(structure(list(div_engine), names = name))
  options(reticulate.engine.matplotlib.show = show_matplotlib)
}

# A cell's language is in lower case, and an engine such as Rcpp is not.
engine_named <- function(name) {
  known <- c("R", names(knitr::knit_engines$get()))
  if (name %in% known) name else c(known[tolower(known) == name], name)[1]
}
