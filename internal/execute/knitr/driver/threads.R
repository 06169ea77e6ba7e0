# Ends the idle threads of libraries that start new ones when they need them. A fork would wait for them for ever.

end_idle_threads <- function() {
  call_if_loaded("libgomp", "omp_pause_resource_all_", 1L) # Fortran's form, as R can pass only pointers
  if (has_font_thread()) {
    # The thread ends with Pango's map of fonts. R passes an empty vector of texts as NULL.
    call_if_loaded("libpangocairo", "pango_cairo_font_map_set_default", character())
  }
  # That takes a moment, and so does the end of the workers of mclapply().
  for (attempt in 1:100) {
    if (!has_font_thread() && length(of_threads("children")) == 0) break
    Sys.sleep(0.002)
  }
}

has_font_thread <- function() any(startsWith(of_threads("comm"), "[pango]"))

of_threads <- function(name) {
  read <- function(path) tryCatch(suppressWarnings(readLines(path)), error = function(error) NULL) # it has ended
  as.character(unlist(lapply(Sys.glob(file.path("/proc/self/task/*", name)), read)))
}

call_if_loaded <- function(library, routine, argument) {
  regions <- grep(sprintf("/%s[^/ ]*$", library), readLines("/proc/self/maps"), value = TRUE)
  for (path in unique(sub("^[^/]*", "", regions))) {
    loaded <- dyn.load(path)
    if (is.loaded(routine, loaded[["name"]])) .C(getNativeSymbolInfo(routine, loaded), argument)
    dyn.unload(path)
  }
}
