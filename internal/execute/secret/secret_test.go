package secret

import (
	"encoding/base64"
	"encoding/json"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
)

const token = "q7Lm2Xv9Rt4Kp8Zw3Nb6"

func TestSecretsAreFound(t *testing.T) {
	for _, c := range [][2]string{
		{"PGPASSWORD=hunter2", "a,hunter2,b"},
		{"PGPASSWORD=hunter2", `"line\nhunter2"`},
		{"db_pass=swordfish", "it is swordfish."},
		{"dbPassword=correct horse", "correct horse"},
		{"MYSQL_PWD=s3cr3t!", "xs s3cr3t!x"},
		{"GITHUB_TOKEN=" + token, "x" + token + "x"},
		{"FRED_KEY=" + token, token},
		{"TOKEN_GITHUB=" + token, token},
		{"ANY=ghp_" + token, "ghp_" + token},
		{"AUTHORIZATION=Bearer " + token, token},
		{"DATABASE_URL=postgres://ann:p%40ss-w0rd@db:5432/sales", "p@ss-w0rd"},
		{"DATABASE_URL=postgres://ann:p@ss-w0rd@db/sales", "p@ss-w0rd"},
		{"DATABASE_URL=postgres://ann:ab/c#1?d@/sales?host=/tmp", "ab/c#1?d"},
		{"DATABASE_URL=postgres://postgres:postgres@db/sales", "postgres://postgres:postgres@db/sales"},
		{"DATABASE_URL=postgres://ann:hunter2@db/sales?application_name=ann@work", "hunter2"},
		{"REDIS_URL=redis://:hunter2@cache", "hunter2"},
		{"DSN=ann:hunter2@tcp(db)/sales", "hunter2"},
		{"DSN=host=db password='two words' user=ann", "two words"},
		{"ODBC=Server=db;Uid=ann;Pwd={a;b1c2d};", "a;b1c2d"},
		{"JDBC=jdbc:postgresql://db/sales?user=ann&password=hunter2&ssl=true", "hunter2"},
		{"FEED=https://example.org/a.csv?apikey=" + token, token},
		{"REMOTE=https://" + token + "@example.org/a.git", token},
		{`ACCOUNT={"type": "service", "client_secret": "` + token + `"}`, token},
		{"SIGNER=-----BEGIN PRIVATE KEY-----\n" + token + "\n-----END PRIVATE KEY-----", token},
		{`DB_PASSWORD=a"b<1>é`, `"a""b<1>é"`},
		{`DB_PASSWORD=a"b<1>é`, `"a\"b<1>\u00e9"`},
		{`DB_PASSWORD=a"b<1>é`, `a&quot;b&lt;1&gt;é`},
	} {
		s := Of([]string{c[0]})
		name, _, _ := strings.Cut(c[0], "=")
		if got := s.In([]byte(c[1])); got != name {
			t.Errorf("%q in %q: found %q", c[0], c[1], got)
		}
		if hidden := s.Hide(c[1]); s.In([]byte(hidden)) != "" || !strings.Contains(hidden, "[secret of "+name+"]") {
			t.Errorf("%q is hidden as %q", c[1], hidden)
		}
	}
}

func TestOrdinaryValuesAreNoSecrets(t *testing.T) {
	dir := t.TempDir()
	for _, variable := range []string{
		"PWD=/home/ann/report", "OLDPWD=/home/ann", "PGPASSWORD=postgres", "DB_PASSWORD=password", "DB_PASSWORD=test", "DB_PASSWORD=123456",
		"DB_PASSWORD=secret", "API_TOKEN=xxxxxxxxxx", "SORT_KEY=customer_id_2024", "PRIMARY_KEY=transactionid2024", "MAX_TOKENS=4096", "USE_TOKEN=true",
		"TOKENIZERS_PARALLELISM=false", "TOKEN_SYMBOL=ethereum", "PAD_TOKEN=<|endoftext|>", "LOW_PASS=butterworth", "PASSENGERS=titanic.csv",
		"KEYWORDS=rents,cities", "AUTHOR=Ann Example", "PASSWORD_FILE=/run/secrets/db", "SECRET_NAME=prod/sales-db", "SSH_AUTH_SOCK=/tmp/" + token,
		"GOOGLE_APPLICATION_CREDENTIALS=" + dir, "DATABASE_URL=postgres://ann@db:5432/sales", "GITHUB_SHA=" + token, "SHEET_ID=" + token,
		"MAILTO=mailto:ann.example@example.org", "PAGE=https://example.org:8443/@ann.example", "MAP=https://example.org/?key=population",
		"LS_COLORS=rs=0:di=01;34:tw=30;42", "PS1=\\u@\\h:\\w",
	} {
		if s := Of([]string{variable}); s.In([]byte(variable[strings.Index(variable, "=")+1:]+"\n")) != "" {
			t.Errorf("%s is taken for a secret", variable)
		}
	}
	s := Of([]string{"DATABASE_URL=postgres://analytics:analytics@db/sales", "PGUSER=warehouse", "PGPASSWORD=warehouse", "APP_SECRET=hunter2"})
	if got := s.In([]byte("analytics,warehouse,db,sales,hunter25,ahunter2")); got != "" {
		t.Errorf("the names of users, and longer words, give %s away", got)
	}
}

func TestEverySpellingOfAnySecretIsFoundWhereverWritesAreCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune(`abcXYZ0189 "'\/&<>%+@é😀`)
	for range 300 {
		value := "k9"
		for range 8 + random.IntN(20) {
			value += string(letters[random.IntN(len(letters))])
		}
		value += "z"
		s := Of([]string{"DB_PASSWORD=" + value})
		inJSON, _ := json.Marshal(value)
		basic := base64.StdEncoding.EncodeToString([]byte(strings.Repeat("u", random.IntN(3)) + ":" + value))
		for _, spelled := range []string{value, string(inJSON), url.QueryEscape(value), basic} {
			var printed strings.Builder
			w, cut := s.Hiding(&printed), random.IntN(len(spelled))
			_, _ = w.Write([]byte("first\n" + spelled[:cut]))
			_, _ = w.Write([]byte(spelled[cut:] + "\nlast"))
			w.Flush()
			if got := printed.String(); strings.Contains(got, spelled) || !strings.HasPrefix(got, "first\n") || !strings.HasSuffix(got, "\nlast") {
				t.Fatalf("%q, spelled %q, is printed as %q", value, spelled, got)
			}
		}
	}
}
