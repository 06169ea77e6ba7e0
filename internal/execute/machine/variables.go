package machine

import (
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Fixed returns the variables that are the same for every step on every machine.
func Fixed() []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8" // older releases lack the other
	}
	fixed := []string{
		"TZ=UTC", "LANG=" + locale, "LANGUAGE=", "LC_ALL=", "LC_CTYPE=" + locale,
		"SOURCE_DATE_EPOCH=315532800",            // 1980, the first year that a zip file can hold
		"PYTHONHASHSEED=0", "PYTHONUNBUFFERED=1", // the order of sets, and progress as it happens
		"PYTHONUTF8=1",
	}
	for _, category := range []string{"COLLATE", "MESSAGES", "MONETARY", "NUMERIC", "TIME", "PAPER", "MEASUREMENT"} {
		fixed = append(fixed, "LC_"+category+"=C")
	}
	return fixed
}

var (
	// mentioned finds a name after a dollar sign, and capitals in quotes.
	mentioned = regexp.MustCompile(`\$(?:\{[#!]?|\()?([A-Za-z_]\w*)|["']([A-Z][A-Z0-9_]+)["']`)
	// nearEnvironment finds, in a line that speaks of the environment, any word in quotes, in capitals or after "env.".
	nearEnvironment = regexp.MustCompile(`["']([A-Za-z_]\w*)["']|\b([A-Z][A-Z0-9_]*)\b|\benv\.([A-Za-z_]\w*)`)
	// bare finds where names stand without a sign: in the shell's arithmetic, after printenv, and taken out of Node's process.env.
	bare       = regexp.MustCompile(`\$\(\((.*)\)\)|printenv +(\w+)|\{([^{}]*)\}\s*=\s*process\.env`)
	identifier = regexp.MustCompile(`([A-Za-z_]\w*)`)
	// unfollowed are set for the step, or differ from one terminal or job to the next.
	unfollowed = regexp.MustCompile(`^(REPRINT_.*|TZ|LANG|LANGUAGE|LC_.*|SOURCE_DATE_EPOCH|PYTHON(HASHSEED|UNBUFFERED|UTF8)|_|PWD|OLDPWD|SHLVL|TERM|COLUMNS|LINES|SSH_.*|SLURM_.*|TMPDIR)$`)
)

// steering variables choose the code that an interpreter loads, whether or not the step names them.
var steering = map[string][]string{"Python": {"PYTHONPATH"}, "R": {"R_LIBS", "R_LIBS_USER"}}

// choosing variables tell a database's client where to turn, whether or not the step names them.
var choosing = []string{"PGHOST", "PGHOSTADDR", "PGPORT", "PGDATABASE", "PGUSER", "PGSERVICE", "PGOPTIONS", "MYSQL_HOST", "MYSQL_TCP_PORT"}

// Choosing returns the variables that may lead a live step to another source.
func (m *Memory) Choosing() []string { return slices.Concat(choosing, m.Environment.Names()) }

// ambient variables are set on every machine, so that naming them in a manifest would say nothing.
var ambient = []string{"HOME", "PATH", "USER", "LOGNAME", "SHELL", "CI"}

var codeEndings = []string{
	"", ".py", ".r", ".jl", ".js", ".mjs", ".cjs", ".ts", ".sh", ".bash", ".pl", ".rb", ".go", ".rs", ".c", ".cpp", ".awk", ".sql", ".do", ".m", ".lua",
	".mk", ".rmd", ".qmd", ".ipynb", ".rprofile", ".yaml", ".yml", ".toml", ".cfg", ".ini",
}

// IsCode reports whether a file's name is that of a program or of its settings.
// renv's own script is none: it names dozens of variables that differ between terminals.
func IsCode(name string) bool {
	return slices.Contains(codeEndings, strings.ToLower(path.Ext(name))) && !strings.HasSuffix(name, "renv/activate.R")
}

// Named returns the variables that some code may read.
func Named(code []string) (names []string) {
	collect := func(pattern *regexp.Regexp, text string) {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			names = append(names, strings.Join(match[1:], ""))
		}
	}
	for _, text := range code {
		for _, match := range bare.FindAllStringSubmatch(text, -1) {
			collect(identifier, strings.Join(match[1:], ""))
		}
		wasNear := false
		for line := range strings.Lines(text) {
			collect(mentioned, line)
			isNear := strings.Contains(strings.ToLower(line), "env")
			if isNear || wasNear { // a call may be wrapped
				collect(nearEnvironment, line)
			}
			wasNear = isNear
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), unfollowed.MatchString)
}

// Values hashes those of the variables that are set. The hashes never leave this machine.
func (m *Memory) Values(names []string) frozen.Hashes {
	values := frozen.Hashes{}
	for _, name := range names {
		if value, isSet := m.Environment.Lookup(name); isSet && !isFalseTwin(name) {
			values[name] = frozen.ExactHash([]byte(value))
		}
	}
	return values
}

// isFalseTwin reports whether a name, such as a script's own $path, is set only because Windows ignores its case.
func isFalseTwin(name string) bool {
	upper := strings.ToUpper(name)
	return runtime.GOOS == "windows" && name != upper && slices.Contains(ambient, upper)
}

// Telling returns the values of those of the variables that say something of this run.
func (m *Memory) Telling(names []string) (values []string) {
	for _, name := range m.Set(names) {
		values = append(values, m.Environment.Get(name))
	}
	return values
}

// Set returns those of the variables that a manifest names.
func (m *Memory) Set(names []string) []string {
	return slices.DeleteFunc(m.Values(names).Names(), func(name string) bool { return slices.Contains(ambient, name) })
}
