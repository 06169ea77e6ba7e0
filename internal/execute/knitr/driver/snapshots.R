# In a draft, waits for orders before each cell, and forks when it is told to.
# Each process has a number, and under it a pipe for its orders and one for its answers.

prepare_snapshots <- function() {
  state$process <- "0"
  # The namespace is left unloaded, as sessionInfo() would show it.
  routines <- getDLLRegisteredRoutines(library.dynam("parallel", "parallel", dirname(find.package("parallel"))))
  state$fork <- routines$.Call$mc_fork
  knit_by_cell()
}

# The pipes are opened anew each time, as the author may list or close all connections.
open_pipe <- function(kind, mode) file(file.path(job$pipes, paste0(kind, "-", state$process)), mode, raw = TRUE)

# Gives an answer, and returns the words of the next order.
exchange <- function(answer) {
  orders <- open_pipe("orders", "rb") # first, so that whoever has the answer sees all that is open
  on.exit(close(orders))
  answers <- open_pipe("answers", "wb")
  writeLines(as_json(c(answer, process = Sys.getpid())), answers, useBytes = TRUE)
  close(answers)
  strsplit(readLines(orders, 1, ok = FALSE), " ", fixed = TRUE)[[1]]
}

# Nobody is left to give orders, and the files are no longer this process's to touch.
vanish <- function(...) tools::pskill(Sys.getpid(), tools::SIGKILL)

# Returns when the cell with this index is to run, which in a fork may be another by then.
wait_before <- function(cell) {
  answer <- list(cell = cell)
  repeat {
    order <- tryCatch(exchange(answer), error = vanish)
    if (order[1] == "run") break
    answer <- tryCatch(follow_order(order), error = function(error) list(refusal = conditionMessage(error)))
  }
}

follow_order <- function(order) {
  switch(order[1],
    fork = list(copy = fork_as(order[2])),
    reread = reread_cells()
  )
}

# Returns in both processes, and each then answers through its own pipe.
fork_as <- function(number) {
  end_idle_threads()
  copy <- .Call(state$fork, TRUE)[1]
  if (copy == 0) state$process <- number
  copy
}
