package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

const config = `[default]
region = eu-north-1
# endpoint_url = https://comment.invalid
[profile lab]
services = own
s3 =
  addressing_style = path
region=lab-1
[services own]
dynamodb =
  endpoint_url = https://other.invalid
s3 =
  endpoint_url = https://lab.invalid/
[profile  plain ]
endpoint_url = https://plain.invalid
aws_access_key_id = in-config
aws_secret_access_key = s
`

const credentials = "[default]\r\naws_access_key_id = usual\r\naws_secret_access_key = a/b=\r\n[lab]\nAWS_ACCESS_KEY_ID=labs\naws_secret_access_key=c\naws_session_token=t\n"

// No request is sent here: only the addresses are compared.
func TestTheAccountIsThatOfTheAWSTools(t *testing.T) {
	home := t.TempDir()
	must(t, os.Mkdir(filepath.Join(home, ".aws"), 0o700))
	must(t, os.WriteFile(filepath.Join(home, ".aws", "config"), []byte(config), 0o600))
	must(t, os.WriteFile(filepath.Join(home, ".aws", "credentials"), []byte(credentials), 0o600))
	for want, variables := range map[string]Environment{
		"https://team.s3.eu-north-1.amazonaws.com/p/x usual a/b= ": {},
		"https://lab.invalid/team/p/x labs c t":                    {"AWS_PROFILE": "lab"},
		"https://plain.invalid/team/p/x in-config s ":              {"AWS_PROFILE": "plain"},
		"https://team.s3.us-east-1.amazonaws.com/p/x   ":           {"HOME": ""},
		"https://s3.invalid/team/p/x i s ": {
			"AWS_PROFILE": "lab", "AWS_ACCESS_KEY_ID": "i", "AWS_SECRET_ACCESS_KEY": "s",
			"AWS_ENDPOINT_URL": "https://all.invalid", "AWS_ENDPOINT_URL_S3": "https://s3.invalid",
		},
	} {
		environment := Environment{"HOME": home}
		maps.Copy(environment, variables)
		b, err := newBucket("s3://team/p/", environment)
		must(t, err)
		if got := fmt.Sprint(b.address("x"), " ", b.keys.AccessKeyID, " ", b.keys.SecretAccessKey, " ", b.keys.SessionToken); got != want {
			t.Errorf("%v gives %q, want %q", variables, got, want)
		}
	}
}

func TestSettingsThatCannotWork(t *testing.T) {
	for want, environment := range map[string]Environment{
		"AWS_PROFILE names lab":      {"AWS_PROFILE": "lab"},
		"both its id and its secret": {"AWS_ACCESS_KEY_ID": "i"},
		"its endpoint must be":       {"AWS_ENDPOINT_URL": "s3.invalid"},
		"is no region":               {"AWS_REGION": "a.invalid/"},
		"expected a duration":        {TimeoutVariable: "5"},
	} {
		_, err := Open("S", "s3://team", environment)
		wantError(t, err, want)
	}
	for _, address := range []string{"s3://", "s3://a.invalid#", "s3://me@host", "s3://host:1/x", "s3://team/../other", "s3://team/a?b", "s3://team//a", "s3://team/."} {
		_, err := Open("S", address, nil)
		wantError(t, err, "expected a bucket")
	}
}
