package main

import (
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/reprint-reports/reprint/internal/execute/store/storetest"
)

// bucketKey finds a scenario's stand-in among its values.
type bucketKey struct{}

// bucket starts a stand-in for S3, and points the scenario at it.
// bucket MOOD changes how it behaves, and bucket asked wants a request to have come since the last time.
func bucket(ts *testscript.TestScript, negated bool, args []string) {
	server := ts.Value(bucketKey{}).(func() *storetest.StandIn)()
	switch {
	case len(args) == 0:
		ts.Setenv("AWS_ENDPOINT_URL", server.URL)
	case args[0] != "asked":
		server.Become(storetest.Mood(args[0]))
	default:
		if requests := server.Requests(); requests > 0 == negated {
			ts.Fatalf("the store had %d requests", requests)
		}
	}
}

func offerBucket(env *testscript.Env) {
	env.Values[bucketKey{}] = sync.OnceValue(func() *storetest.StandIn { return storetest.NewStandIn(env.T().(testing.TB)) })
}
