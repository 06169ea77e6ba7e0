# Writes down R and its packages when it ends, where no system call is observed.
invisible(reg.finalizer(baseenv(), onexit = TRUE, function(...) {
  loaded <- setdiff(loadedNamespaces(), "base")
  folders <- vapply(loaded, getNamespaceInfo, "", which = "path")
  signs <- file.path(folders, "Meta", "nsInfo.rds")
  files <- c(file.path(R.home("bin"), "R"), signs)
  cat(files, file = Sys.getenv("REPRINT_LOADED"), sep = "\n", append = TRUE)
}))
