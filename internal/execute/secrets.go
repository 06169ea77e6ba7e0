package execute

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/dotenv"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/secret"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// findSecrets also knows those that R loads by itself, and those of .env that the process overrides.
func (e *Engine) findSecrets() *secret.Set {
	return secret.Of(slices.Concat(os.Environ(), e.environment.Written(), dotenv.Load(e.project.FS, ".Renviron").Written()))
}

// SecretIn names a variable whose secret is in text, or returns "".
func (e *Engine) SecretIn(text string) string { return e.secretValues().In([]byte(text)) }

// noteEnvironment tells of what is amiss with .env, when the first step is about to get it.
func (r *runner) noteEnvironment() {
	for _, note := range r.environment.Notes {
		r.Progress.Noted(dotenv.FileName, note)
	}
	_, err := os.Stat(join(r.finder.Repository, ".git"))
	if err == nil && !secret.Of(r.environment.Written()).IsEmpty() && !r.finder.Ignores(dotenv.FileName) {
		r.Progress.Noted(dotenv.FileName, "it holds a secret, and git does not ignore it; add it to .gitignore, and do not commit it")
	}
}

// checkSecrets refuses a result that would give a secret away. Only sealed outputs never leave this machine.
func (a *attempt) checkSecrets() error {
	secrets := a.secretValues()
	for _, output := range a.result.outputs.Names() {
		if frozen.Sealed(output) {
			continue
		}
		if strings.EqualFold(path.Base(output), dotenv.FileName) {
			return fmt.Errorf("wrote %s among its results, which are not kept, as such a file is private", output)
		}
		if secrets.IsEmpty() {
			continue
		}
		variable, err := secrets.InFile(join(a.result.out(), output))
		if err != nil {
			return fmt.Errorf("wrote a result that cannot be kept: %w", err)
		}
		if variable != "" {
			return fmt.Errorf("wrote the secret of %s into %s, so its results are not kept", variable, a.describeOutput(output))
		}
	}
	if secrets.IsEmpty() {
		return nil
	}
	manifest, _ := json.Marshal(frozen.Manifest{Recipe: a.result.recipe, Outputs: a.result.outputs}) // its parameters are valid JSON
	if variable := secrets.In(manifest); variable != "" {
		return fmt.Errorf("has the secret of %s in its command, its parameters or the name of a file, so its results are not kept; let it read the variable", variable)
	}
	return nil
}

// describeOutput names the cell that showed an output, as its author knows no file of that.
func (a *attempt) describeOutput(output string) string {
	if a.step.Page != nil {
		for _, cell := range a.step.Page.Script.Cells {
			if output == shown.RecordFile(cell.Name) {
				return "what the cell at " + a.step.Page.Place(cell.Name, 0).String() + " shows"
			}
		}
	}
	return output
}
