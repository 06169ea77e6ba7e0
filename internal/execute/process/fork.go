package process

// Fork is a process that need not be our child, such as a copy that an interpreter has made of itself. Only Linux has it.
type Fork struct {
	ID    int
	Ended <-chan struct{}
}
