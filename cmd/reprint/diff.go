package main

import (
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute/progress"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/review"
)

var diffFormats = map[string]func(*session, *review.Review) error{
	"text": func(s *session, r *review.Review) error {
		_, terminal := progress.Terminal(s.stdout)
		return r.Text(s.stdout, terminal && os.Getenv("NO_COLOR") == "")
	},
	"markdown": func(s *session, r *review.Review) error { return r.Markdown(s.stdout) },
	"html":     func(s *session, r *review.Review) error { return r.HTML(s.stdout) },
	"json":     func(s *session, r *review.Review) error { return s.printJSON(r) },
}

var diffCommand = command{
	name: "diff", arguments: "[OLD [NEW]]", most: 2,
	summary: "Say what changed in the report between git revisions, and why",
	examples: []string{
		"reprint diff                   # from HEAD to the work tree",
		"reprint diff main...HEAD --format markdown",
		"reprint diff v1 v2 --format html > changes.html",
		"reprint diff submitted HEAD --format docx > tracked.docx",
	},
	declare: func(flags *pflag.FlagSet) action {
		format := flags.String("format", "text", "the `FORMAT`: text, markdown, html or json, or docx or pdf for a redline")
		edition := flags.String("edition", "", "the `NAME` of the PDF or Word file to make a redline of")
		codeURL := flags.String("code-url", "", "link to the code below `URL`, which shows the project's folder at NEW")
		exitCode := flags.Bool("exit-code", false, "fail if anything changed beyond tolerance")
		return func(s *session, args []string) error {
			revisions := [2]string{"HEAD"}
			copy(revisions[:], args)
			var changed bool
			var err error
			switch write := diffFormats[*format]; {
			case slices.Contains(build.RedlineFormats(), *format):
				changed, err = s.redline(revisions, *format, *edition)
			case write == nil:
				formats := slices.AppendSeq(build.RedlineFormats(), maps.Keys(diffFormats))
				return usagef("unknown format %q%s", *format, diag.Suggest(*format, formats))
			case *codeURL != "" && project.CodeAddress(*codeURL, ".") == "":
				return usagef("--code-url is a web address, not %q", *codeURL)
			case *edition != "":
				return usagef("--edition goes with --format docx or --format pdf")
			default:
				changed, err = s.review(revisions, *codeURL, write)
			}
			if err == nil && *exitCode && changed {
				return errors.New("the report changed")
			}
			return err
		}
	},
}

func (s *session) review(revisions [2]string, codeURL string, write func(*session, *review.Review) error) (changed bool, err error) {
	err = s.read(func(w *build.Workspace) error {
		changes, err := w.Diff(revisions[0], revisions[1])
		if err != nil {
			return err
		}
		changes.LinkCode(codeURL)
		changed = changes.Changed()
		return write(s, changes)
	})
	return changed, err
}

func (s *session) redline(revisions [2]string, format, edition string) (changed bool, err error) {
	if file, ok := s.stdout.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return false, usagef("a redline is not text; send it to a file, as with: reprint diff --format %s > redline.%[1]s", format)
	}
	err = s.read(func(w *build.Workspace) error {
		redline, err := w.Redline(revisions[0], revisions[1], format, edition)
		if err != nil {
			return err
		}
		changed = redline.Changed
		_, err = s.stdout.Write(redline.Data)
		return err
	})
	return changed, err
}
