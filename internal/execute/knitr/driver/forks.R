# R seeds each process that mclapply() forks from the clock, unless the author
# chose L'Ecuyer's generator. Here they are seeded in the order of their start.

await_parallel <- function() {
  if (isNamespaceLoaded("parallel")) seed_forks()
  setHook(packageEvent("parallel", "onLoad"), seed_forks)
}

seed_forks <- function(...) {
  namespace <- asNamespace("parallel")
  own_fork <- namespace$mcfork
  own_stream <- namespace$mc.set.stream
  if (is.null(own_fork) || is.null(own_stream)) {
    return(invisible())
  }
  forks <- new.env()
  forks$seed <- as.numeric(job$seed)
  unlockBinding("mcfork", namespace)
  namespace$mcfork <- function(...) {
    forks$seed <- (forks$seed + 1) %% .Machine$integer.max
    process <- own_fork(...)
    # A fork's own forks must not repeat the seeds of its siblings.
    if (inherits(process, "masterProcess")) {
      forks$seed <- (forks$seed * 48271) %% .Machine$integer.max
    }
    process
  }
  unlockBinding("mc.set.stream", namespace)
  namespace$mc.set.stream <- function() {
    own_stream()
    if (RNGkind()[1L] != "L'Ecuyer-CMRG") set.seed(forks$seed)
  }
}
