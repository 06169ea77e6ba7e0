//go:build services

package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"go.yaml.in/yaml/v3"
)

// The runners here take the shell steps from the files that init wrote, and stand in for all else that a host does.

// outcome is what a run of a workflow leaves.
type outcome struct {
	results   map[string]string // of the jobs that ran
	log       string
	summary   string
	artifacts string // a folder of the forge, with one for each
}

type githubStep struct {
	ID, If, Uses, Run string
	With, Env         map[string]string
}

type githubJob struct {
	If, Needs            string
	Permissions, Outputs map[string]string
	Steps                []githubStep
}

// githubRun is one event on its way through the jobs.
type githubRun struct {
	*forge
	outcome
	event, ref string
	isFork     bool
	settings   map[string]string
	contexts   map[string]any // as expressions see them
}

type record = map[string]any

func (f *forge) runGitHub(event, ref string, isFork bool) outcome {
	f.t.Helper()
	var workflow struct {
		On   map[string]yaml.Node
		Env  map[string]string
		Jobs map[string]githubJob
	}
	must(f.t, yaml.Unmarshal([]byte(readFile(f.t, f.path("work/.github/workflows/report.yml"))), &workflow))
	if _, isWanted := workflow.On[event]; !isWanted || len(workflow.On) != 2 || len(workflow.Jobs) != 3 {
		f.t.Fatalf("the workflow has other events or jobs than this runner knows")
	}
	needs := record{}
	r := &githubRun{f, outcome{results: map[string]string{}, artifacts: f.scratch()}, event, ref, isFork, workflow.Env, record{
		"env": workflow.Env, "needs": needs, "cancelled": func() bool { return false },
		"format": func(text, value string) string { return strings.ReplaceAll(text, "{0}", value) },
	}}
	for _, name := range []string{"check", "comment", "deploy"} {
		job := workflow.Jobs[name]
		r.contexts["github"] = record{"event_name": event, "ref": ref, "token": r.tokenFor(job),
			"event": record{"number": 7, "repository": record{"default_branch": "main"}}}
		if r.holds(job.If, job.Needs == "" || r.results[job.Needs] == "success") {
			r.results[name] = r.runJob(job)
			needs[name] = record{"outputs": r.filled(job.Outputs)}
		}
	}
	return r.outcome
}

func (r *githubRun) tokenFor(job githubJob) string {
	if job.Permissions["pull-requests"] == "write" && !r.isFork {
		return writeToken
	}
	return readToken
}

func (r *githubRun) evaluate(expression string) string {
	value, err := expr.Eval(strings.TrimSuffix(strings.TrimPrefix(expression, "${{"), "}}"), r.contexts)
	must(r.t, err)
	return fmt.Sprint(value)
}

func (r *githubRun) holds(condition string, allIsWell bool) bool {
	return (allIsWell || strings.Contains(condition, "cancelled()")) && r.evaluate(cmp.Or(condition, "true")) == "true"
}

func (r *githubRun) filled(settings map[string]string) map[string]string {
	filled := map[string]string{}
	for name, text := range settings {
		filled[name] = regexp.MustCompile(`\$\{\{.*?}}`).ReplaceAllStringFunc(text, r.evaluate)
	}
	return filled
}

func (r *githubRun) runJob(job githubJob) string {
	dir, temp := r.scratch(), r.path(r.scratch())
	writeFiles(r.t, temp, map[string]string{"path": "", "summary": ""})
	steps := record{"compare": record{"outcome": "skipped"}}
	r.contexts["steps"], r.contexts["runner"] = steps, record{"temp": temp}
	result := "success"
	for _, step := range job.Steps {
		if !r.holds(step.If, result == "success") {
			continue
		}
		if strings.HasPrefix(step.Uses, "actions/checkout@") && slices.Contains(slices.Collect(maps.Values(job.Permissions)), "write") {
			r.t.Error("a job that may write checks out the change")
		}
		if strings.Contains(step.Run, "${{") {
			r.t.Errorf("text of the event can become part of this script:\n%s", step.Run)
		}
		script := `PATH=$(cat "$GITHUB_PATH"):$PATH; ` + cmp.Or(step.Run, r.standIn(step, dir))
		output, err := r.try(dir, script, slices.Concat(asVariables(r.settings), asVariables(r.filled(step.Env)), []string{
			"GITHUB_EVENT_NAME=" + r.event, "GITHUB_API_URL=" + r.url, "GITHUB_SERVER_URL=" + r.url, "GITHUB_REPOSITORY=team/rents",
			"GITHUB_SHA=abc", "GITHUB_RUN_ID=1", "RUNNER_TEMP=" + temp, "GITHUB_PATH=" + temp + "/path", "GITHUB_STEP_SUMMARY=" + temp + "/summary",
		})...)
		r.log += output
		steps[step.ID] = record{"outcome": resultOf(err)}
		if err != nil {
			result = resultOf(err)
		}
	}
	r.summary += readFile(r.t, temp, "summary")
	return result
}

// standIn returns a script that does what an action does.
func (r *githubRun) standIn(step githubStep, dir string) string {
	action, _, _ := strings.Cut(step.Uses, "@")
	with := r.filled(step.With)
	artifact := r.path(r.artifacts, cmp.Or(with["name"], "github-pages"))
	switch action {
	case "actions/checkout":
		r.checkOut(dir, "upstream.git", r.ref)
	case "actions/upload-artifact", "actions/upload-pages-artifact":
		return fmt.Sprintf("mkdir %q; if [ -d %[2]q ]; then cp -R %[2]q/. %[1]q; else cp %[2]q %[1]q; fi", artifact, with["path"])
	case "actions/download-artifact":
		return fmt.Sprintf("cp -R %q/. .", artifact)
	case "actions/deploy-pages":
		return fmt.Sprintf("test -d %q", artifact)
	}
	return "true"
}

func resultOf(err error) string {
	if err != nil {
		return "failure"
	}
	return "success"
}

func asVariables(settings map[string]string) (variables []string) {
	for name, value := range settings {
		variables = append(variables, name+"="+value)
	}
	return variables
}

type gitlabJob struct {
	Extends     string
	Needs       []string
	Before      []string `yaml:"before_script"`
	Script      []string
	Rules       []struct{ If, When string }
	Variables   map[string]string
	Environment struct{ Name string }
	Artifacts   struct {
		When  string
		Paths []string
	}
}

// runGitLab runs a pipeline on a ref of a repository. The token is given to the jobs of its environment.
func (f *forge) runGitLab(repository, ref, token string, event map[string]string) outcome {
	f.t.Helper()
	var pipeline struct {
		Variables map[string]string
		Jobs      map[string]gitlabJob `yaml:",inline"`
	}
	must(f.t, yaml.Unmarshal([]byte(readFile(f.t, f.path("work/.gitlab-ci.yml"))), &pipeline))
	variables := map[string]string{
		"CI_API_V4_URL": f.url, "CI_PROJECT_URL": f.url + "/team/rents", "CI_JOB_URL": f.url + "/job", "CI_COMMIT_SHA": "abc", "CI_DEFAULT_BRANCH": "main",
	}
	maps.Copy(variables, pipeline.Variables)
	maps.Copy(variables, event)
	run := outcome{results: map[string]string{}, artifacts: f.scratch()}
	for _, name := range []string{"check", "comment", "pages"} {
		job, dir := pipeline.Jobs[name], f.scratch()
		holds, err := expr.Eval(strings.ReplaceAll(job.Rules[0].If, "$", ""), variables)
		must(f.t, err)
		if holds != true || job.Needs != nil && run.results[job.Needs[0]] != "success" && job.Rules[0].When != "always" {
			continue
		}
		given := asVariables(variables)
		if job.Environment.Name == "reprint-comment" {
			given = append(given, "REPRINT_COMMENT_TOKEN="+token)
		}
		if job.Variables["GIT_STRATEGY"] != "none" {
			f.checkOut(dir, repository, ref)
			if job.Environment.Name != "" {
				f.t.Error("a job that may write checks out the change")
			}
		}
		if job.Needs != nil {
			must(f.t, os.CopyFS(f.path(dir), os.DirFS(f.path(run.artifacts))))
		}
		output, err := f.try(dir, strings.Join(append(pipeline.Jobs[job.Extends].Before, job.Script...), "\n"), given...)
		run.log, run.results[name] = run.log+output, resultOf(err)
		for _, kept := range job.Artifacts.Paths {
			if err == nil || job.Artifacts.When == "always" {
				_ = os.CopyFS(f.path(run.artifacts, kept), os.DirFS(f.path(dir, kept))) // a test that needs them will say so
			}
		}
	}
	return run
}
