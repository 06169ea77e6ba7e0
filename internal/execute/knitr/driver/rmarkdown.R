# Gives code that uses rmarkdown what render() would. Once the page is read, each edit of it reruns the code,
# so packages that only ask for the output's format are answered without it.

await_rmarkdown <- function() {
  if (isNamespaceLoaded("rmarkdown")) meet_rmarkdown()
  setHook(packageEvent("rmarkdown", "onLoad"), meet_rmarkdown)
}

meet_rmarkdown <- function(...) {
  namespace <- asNamespace("rmarkdown")
  unlockBinding("metadata", namespace)
  offer_metadata()
  own_format <- namespace$default_output_format
  unlockBinding("default_output_format", namespace)
  namespace$default_output_format <- function(input, ...) {
    is_page <- isTRUE(input %in% c(job$page, basename(job$page)))
    if (is_page) list(name = "html_document", options = list()) else own_format(input, ...)
  }
  set_data_frame_printer() # the package has replaced it
}

offer_metadata <- function() delayedAssign("metadata", metadata_for_caller(), assign.env = asNamespace("rmarkdown"))

metadata_for_caller <- function() {
  caller <- sys.function(sys.nframe() - 1)
  code <- deparse(caller, 500)
  uses <- unlist(regmatches(code, gregexpr("\\bmetadata\\b(\\$\\w+)?", code)))
  about_format <- paste0("metadata$", c("output", "format", "runtime", "site"))
  if (length(uses) == 0 || !all(uses %in% about_format) || !isNamespace(topenv(environment(caller)))) {
    return(rmarkdown::yaml_front_matter(job$page))
  }
  offer_metadata() # for the next who asks
  list()
}
