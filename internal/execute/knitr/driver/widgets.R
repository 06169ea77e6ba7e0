# Tells of the scripts and styles that HTML depends on.

# Returns the names of those that knitr has collected since the last call.
new_dependencies <- function() {
  flatten <- function(x) {
    if (inherits(x, "html_dependency")) list(x) else if (is.list(x) && !is.object(x)) do.call(c, lapply(x, flatten))
  }
  collected <- knitr::knit_meta(clean = TRUE)
  labels <- attr(collected, "knit_meta_id")
  is_other <- lengths(lapply(collected, flatten)) == 0
  if (any(is_other)) knitr::knit_meta_add(collected[is_other], labels[is_other]) # the author may ask for it
  is_current <- labels %in% c("", knitr::opts_current$get("label"))
  lapply(flatten(collected[!is_current]), tell_dependency)
  current <- flatten(collected[is_current])
  if (length(current) == 0) character() else vapply(htmltools::resolveDependencies(current), tell_dependency, "")
}

tell_dependency <- function(dependency) {
  name <- gsub("[^[:alnum:]._-]", "-", paste0(dependency$name, "-", dependency$version))
  if (name %in% state$dependencies) {
    return(name)
  }
  state$dependencies <- c(state$dependencies, name)
  folder <- dependency_folder(dependency, name)
  if (nzchar(folder)) dependency$src <- list(href = name)
  paths <- function(files) {
    if (is.list(files) && !is.null(names(files))) files <- list(files)
    unlist(lapply(files, function(file) if (is.list(file)) file[["src"]] %or% file[["href"]] else file))
  }
  files <- c(paths(dependency$script), paths(dependency$stylesheet), paths(unname(dependency$attachment)))
  tags <- as.character(htmltools::renderDependencies(list(dependency), "href"))
  tell(dependency = list(name = name, folder = folder, files = I(as.character(files)), tags = tags))
  name
}

# Returns a folder that outlasts R's session, or "" for what lies on another host.
dependency_folder <- function(dependency, name) {
  folder <- dependency$src[["file"]]
  if (is.null(folder)) {
    return("")
  }
  if (!is.null(dependency$package)) folder <- system.file(folder, package = dependency$package)
  folder <- normalizePath(folder, mustWork = FALSE)
  if (!startsWith(folder, normalizePath(tempdir()))) {
    return(folder)
  }
  copy <- in_scratch(name)
  dir.create(copy)
  file.copy(list.files(folder, full.names = TRUE), copy, recursive = TRUE)
  copy
}

line_pixels <- 650

# Has a widget that took the figure's size in pixels fill the line, in the figure's shape.
with_widget_size <- function(html, options) {
  if (!any(grepl("html-widget", html, fixed = TRUE))) {
    return(html)
  }
  size <- list(options[["out.width.px"]], options[["out.height.px"]])
  if (!all(vapply(size, is.numeric, NA))) {
    return(html)
  }
  taken <- sprintf("width:%spx;height:%spx;", size[[1]][1], size[[2]][1])
  gsub(taken, sprintf("width:100%%;height:%.0fpx;", size[[2]][1] / size[[1]][1] * line_pixels), html, fixed = TRUE)
}
