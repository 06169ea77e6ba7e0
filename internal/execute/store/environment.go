package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
)

const (
	// Variable names a store in place of the project's, or says Off.
	Variable = "REPRINT_STORE"
	// Off is the value of Variable with which no store is contacted.
	Off = "off"
	// TimeoutVariable says how long a store may be silent.
	TimeoutVariable = "REPRINT_STORE_TIMEOUT"

	usualPatience = 30 * time.Second
)

// Environment holds the user's own variables. Endpoints and credentials come only from these and
// from the files that they name, so that no change to a project can send credentials elsewhere.
type Environment map[string]string

// UsersEnvironment returns that of the process, which has nothing of a project's .env file.
func UsersEnvironment() Environment {
	environment := Environment{}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		environment[name] = value
	}
	return environment
}

func (e Environment) patience() (time.Duration, error) {
	if e[TimeoutVariable] == "" {
		return usualPatience, nil
	}
	patience, err := time.ParseDuration(e[TimeoutVariable])
	if err != nil || patience <= 0 {
		return 0, fmt.Errorf("%s: expected a duration such as 30s or 2m, not %q", TimeoutVariable, e[TimeoutVariable])
	}
	return patience, nil
}

// account is how S3 is reached. Without keys, requests are anonymous.
type account struct {
	keys             aws.Credentials
	region, endpoint string
}

// account reads the variables and the two files of the AWS tools. Nothing else is asked: no program, and no metadata service.
func (e Environment) account() (account, error) {
	profile := cmp.Or(e["AWS_PROFILE"], "default")
	settings := map[string]string{}
	err := errors.Join(
		readSection(e.awsFile("AWS_CONFIG_FILE", "config"), "profile ", profile, settings),
		readSection(e.awsFile("AWS_SHARED_CREDENTIALS_FILE", "credentials"), "", profile, settings))
	if err == nil && len(settings) == 0 && profile != "default" {
		err = fmt.Errorf("AWS_PROFILE names %s, which the AWS files do not have", profile)
	}
	keys := aws.Credentials{AccessKeyID: e["AWS_ACCESS_KEY_ID"], SecretAccessKey: e["AWS_SECRET_ACCESS_KEY"], SessionToken: e["AWS_SESSION_TOKEN"]}
	if keys.AccessKeyID == "" && keys.SecretAccessKey == "" {
		keys = aws.Credentials{
			AccessKeyID: settings["aws_access_key_id"], SecretAccessKey: settings["aws_secret_access_key"], SessionToken: settings["aws_session_token"],
		}
	}
	if (keys.AccessKeyID == "") != (keys.SecretAccessKey == "") {
		err = errors.New("an AWS access key needs both its id and its secret")
	}
	return account{
		keys:     keys,
		region:   cmp.Or(e["AWS_REGION"], e["AWS_DEFAULT_REGION"], settings["region"], "us-east-1"),
		endpoint: cmp.Or(e["AWS_ENDPOINT_URL_S3"], e["AWS_ENDPOINT_URL"], settings["s3.endpoint_url"], settings["endpoint_url"]),
	}, err
}

// awsFile returns "" without a home, or a project's own .aws/ would be read.
func (e Environment) awsFile(variable, name string) string {
	home := cmp.Or(e["HOME"], e["USERPROFILE"])
	if e[variable] != "" || home == "" {
		return e[variable]
	}
	return filepath.Join(home, ".aws", name)
}

// readSection adds a profile's settings. Those that stand indented under "s3 =" become "s3.NAME",
// and so do those of the section [services NAME] that it refers to.
func readSection(file, prefix, profile string, settings map[string]string) error {
	data, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	collect := func(sections ...string) {
		var isInside bool
		var parent string
		for line := range strings.Lines(string(data)) {
			text := strings.TrimSpace(line)
			if header, isHeader := strings.CutPrefix(text, "["); isHeader {
				header, _, _ = strings.Cut(header, "]")
				header = strings.Join(strings.Fields(header), " ")
				isInside, parent = slices.Contains(sections, header), ""
			}
			name, value, isSetting := strings.Cut(text, "=")
			if !isInside || !isSetting || strings.ContainsAny(text[:1], "#;") {
				continue
			}
			name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
			if !strings.ContainsAny(line[:1], " \t") {
				parent = ""
			}
			if value == "" {
				parent = name + "."
			} else {
				settings[parent+name] = value
			}
		}
	}
	collect(prefix+profile, profile)
	if services := settings["services"]; services != "" {
		collect("services " + services)
	}
	return nil
}
