package main

import (
	"fmt"
	"net"

	"github.com/pbnjay/memory"
	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/progress"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/serve"
)

var serveCommand = command{
	name:     "serve",
	summary:  "Preview the site on this machine, rebuilding on save",
	examples: []string{"reprint serve", "reprint serve --port 0         # any free port"},
	declare: func(flags *pflag.FlagSet) action {
		port := flags.Uint16("port", 8700, "listen on port `N` of 127.0.0.1")
		snapshots := flags.String("snapshot-memory", "", "let the snapshots from which edited cells resume hold up to `SIZE`, or 0 for none (default: a quarter of the memory)")
		running := declareRunning(flags)
		return func(s *session, _ []string) error {
			options, err := running(s, nil)
			if err != nil {
				return err
			}
			if options.Drafts, err = draftsWithin(*snapshots); err != nil {
				return err
			}
			if err := s.read(func(*build.Workspace) error { return nil }); err != nil {
				return err
			}
			listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
			if err != nil {
				return fmt.Errorf("%w; choose another with --port", err)
			}
			defer s.catchInterrupts()()
			fmt.Fprintf(s.stdout, "Preview at http://%s/ (Ctrl-C ends it)\n", listener.Addr())
			display := progress.New(s.stderr)
			options.Progress = display
			site := &build.Previewer{Dir: s.dir, Builtins: builtins, Log: s.stderr, Options: options}
			defer options.Drafts.Wait()
			return serve.Preview(s.ctx, listener, s.dir, s.stderr, site, display.Running)
		}
	},
}

// draftsWithin returns nil if no snapshot is to be taken.
func draftsWithin(limit string) (*execute.Drafts, error) {
	size := project.Size(memory.TotalMemory() / 4)
	if limit == "0" {
		return nil, nil
	}
	if err := size.UnmarshalText([]byte(limit)); err != nil && limit != "" {
		return nil, usagef("--snapshot-memory: %w", err)
	}
	return execute.NewDrafts(int64(size)), nil
}
