package network

import "testing"

func TestAmbientAddresses(t *testing.T) {
	for address, want := range map[string]bool{
		"localhost:53": true, "192.0.2.1:0": true, "/run/nscd/socket": true, "/var/run/nscd/socket": true, "/dev/log": true,
		"/run/systemd/userdb/io.systemd.DynamicUser": true, "@/tmp/.X11-unix/X0": true, "/run/user/1000/bus": true,
		"localhost:5432": false, "[2001:db8::1]:443": false, "/run/postgresql/.s.PGSQL.5432": false, "/run/mysqld/mysqld.sock": false,
		"/cloudsql/project:region:53": false, "/run/user/1000/db.sock": false,
	} {
		if IsAmbient(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}

func TestSignsOfAClient(t *testing.T) {
	for code, want := range map[string]bool{
		`psql -c "select 1"`:                          true,
		`psql "$DATABASE_URL" < q.sql`:                true,
		`PGPORT=1 psql sales`:                         true,
		`cd data && curl -s example.org | jq .`:       true,
		`subprocess.run(["psql", "-c", query])`:       true,
		`pd.read_csv("https://example.org/a.csv")`:    true,
		`url <- "https://example.org/a.csv"`:          true,
		`requests.get(address)`:                       true,
		`create_engine("postgresql+psycopg://db/a")`:  true,
		`# from https://example.org, by curl -O`:      false,
		`print("See https://example.org")`:            false,
		`open(f).write("http://www.w3.org/2000/svg")`: false,
		`sqlite3.connect("sales.db")`:                 false,
		`create_engine("sqlite:///sales.db")`:         false,
		`curl = gradient(field)`:                      false,
		`legend(["aws", "gcp"])`:                      false,
	} {
		if IsLikely([]string{code}, nil, nil) != want {
			t.Errorf("%s: want %v", code, want)
		}
	}
	if !IsLikely(nil, []string{"psycopg2_binary"}, nil) || !IsLikely(nil, nil, []string{"postgres://db/a"}) || IsLikely(nil, []string{"requests"}, []string{"a.csv"}) {
		t.Error("a driver and a variable with an address are signs, and a package that many others load is none")
	}
}
