version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, copyloopvar, intrange, usestdlibvars, wastedassign, exhaustive, gochecksumtype]
  settings:
    # A default excuses no missing case, since it would take a new member of the set in silence.
    exhaustive:
      check: [switch, mapliteral]
      default-signifies-exhaustive: false
      # Libraries' long lists of machine types, of which we only ever single out a few.
      ignore-types: ['^reflect\.Kind$', '/parquet-go\.Kind$', '/bidi\.Class$', '/language\.Script$']
    gochecksumtype:
      default-signifies-exhaustive: false
      include-shared-interfaces: false
    misspell: {locale: ""}
    errcheck:
      # Writes to a terminal or a buffer have no failure worth handling.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
