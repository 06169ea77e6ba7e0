# Writes down R and its packages when it ends, where no system call is observed.
invisible(reg.finalizer(baseenv(), onexit = TRUE, function(...) {
  loaded <- setdiff(loadedNamespaces(), "base")
  folders <- vapply(loaded, getNamespaceInfo, "", which = "path")
  files <- c(file.path(R.home("bin"), "R"), file.path(folders, "Meta", "nsInfo.rds"))
  cat(files, file = Sys.getenv("REPRINT_LOADED"), sep = "\n", append = TRUE)
}))
