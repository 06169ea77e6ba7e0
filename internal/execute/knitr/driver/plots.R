# Saves plots. They are drawn on Quarto's device, so that the code behaves the same, and then replayed as vectors.

most_vector_bytes <- 750000
vector_devices <- c(
  "svg", "svglite", "CairoSVG", "gridSVG", "pdf", "cairo_pdf", "CairoPDF", "quartz_pdf", "tikz",
  "postscript", "cairo_ps", "CairoPS"
)

with_device <- function(options) {
  device <- options[["dev"]] %or% "svg"
  options$fig.vector <- isTRUE(attr(device, "is_default")) || device[1] %in% vector_devices
  if (options$fig.vector) options$fig.ext <- NULL
  if (device[1] %in% vector_devices) options$dev.args <- device_arguments(options[["dev.args"]], device[1])
  options$dev <- if (options$fig.vector || device[1] %in% c("retina", "tiff", "bmp")) "png" else device[[1]]
  options
}

# Returns those of the author's arguments that every device takes.
device_arguments <- function(arguments, device) {
  arguments <- as.list(if (is.list(arguments[[device]])) arguments[[device]] else arguments)
  arguments[intersect(names(arguments), c("bg", "pointsize"))]
}

# A file that the author hides, processes or animates is expected to be knitr's usual one.
wants_vector <- function(options) {
  isTRUE(options[["fig.vector"]]) && options$dev == "png" && is.null(options[["fig.process"]]) &&
    !options$fig.show %in% c("hide", "animate")
}

sharp_dpi <- function(options) if (options$dpi[1] < 150) 2 * options$dpi[1] else options$dpi[1]

is_light <- function(path) isTRUE(file.size(path) <= most_vector_bytes)

save_plot <- function(x, options, ...) {
  class(x) <- "recordedplot"
  options$fig.drawn <- TRUE
  # For fig.retina, knitr makes up a width from the resolution.
  made_up <- options$fig.width * options$dpi / options$fig.retina
  if (options$fig.retina != 1 && isTRUE(all.equal(options[["out.width"]], made_up))) options$out.width <- NULL
  options$fig.svg <- if (wants_vector(options)) save_vector(x, options)
  if (is.null(options[["fig.svg"]])) {
    options$dpi <- sharp_dpi(options)
    return(knitr::sew(x, options, ...))
  }
  knitr <- asNamespace("knitr")
  options$fig.cur <- knitr$plot_counter()
  knitr::knit_hooks$get("plot")(options$fig.svg, knitr$reduce_plot_opts(options))
}

new_picture_path <- function(ending) {
  state$pictures <- (state$pictures %or% 0L) + 1L
  in_scratch(sprintf("picture-%d.%s", state$pictures, ending))
}

# Returns the file, or NULL if it is too heavy or cannot be drawn as vectors.
save_vector <- function(plot, options) {
  path <- new_picture_path("svg")
  device <- if (is_installed("svglite")) svglite::svglite else grDevices::svg
  seed <- globalenv()$.Random.seed
  if (isTRUE(try(replay(plot, device, path, options), silent = TRUE)) && is_light(path)) {
    return(path)
  }
  # Drawing may take random numbers, and later results should be those after one drawing.
  if (!is.null(seed)) assign(".Random.seed", seed, globalenv()) # nolint: object_name_linter.
  NULL
}

replay <- function(plot, device, path, options) {
  size <- list(width = options$fig.width[1], height = options$fig.height[1])
  current <- grDevices::dev.cur()
  do.call(device, c(path, size, device_arguments(options[["dev.args"]], "png")))
  on.exit({
    grDevices::dev.off()
    if (current > 1) grDevices::dev.set(current)
  })
  if (isTRUE(options[["fig.showtext"]])) showtext::showtext_begin()
  print(plot)
  TRUE
}

units_per_inch <- c(px = 96, `in` = 1, cm = 2.54, mm = 25.4, pt = 72)

# Returns a length such as 300 or "8cm" in inches, or NULL.
inches <- function(size) {
  parts <- regmatches(paste(size[1]), regexec("^([0-9]*\\.?[0-9]+) *(px|in|cm|mm|pt)?$", paste(size[1])))
  parts <- unlist(parts)
  if (length(parts) > 0) as.numeric(parts[2]) / units_per_inch[[sub("^$", "px", parts[3])]]
}

picture_size <- function(options) {
  asked <- list(width = inches(options[["out.width"]]), height = inches(options[["out.height"]]))
  if (!isTRUE(options[["fig.drawn"]])) {
    return(asked)
  }
  drawn <- c(options$fig.width[1], options$fig.height[1])
  scale <- c(asked$width / drawn[1], asked$height / drawn[2], 1)[1]
  list(width = drawn[1] * scale, height = drawn[2] * scale)
}

plot_hook <- function(x, options) {
  if (grepl("^(https?:)?//", x)) {
    return(block("display", sprintf("![](<%s>)", x)))
  }
  if (identical(options$fig.show, "animate") && is_installed("gifski")) {
    return(if (options$fig.cur == options$fig.num) knitr::hook_gifski(x, options) else "")
  }
  found <- Filter(file.exists, c(x, file.path(c(knitr::opts_knit$get("root.dir"), job$top), x)))
  if (length(found) == 0) {
    return(block("display", sprintf("![](<%s>)", x))) # the page tells of it, as of any missing image
  }
  # A later chunk may write another picture under the same name.
  copy <- new_picture_path(tolower(tools::file_ext(x)))
  file.copy(found[1], copy)
  size <- picture_size(options)
  block("picture", file = basename(copy), width = size$width, height = size$height)
}
