//go:build services

package store

import (
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/store/storetest"
)

func TestServiceS3(t *testing.T) {
	endpoint := storetest.Server(t)
	as := func(secret string) Environment { // with no region, which the server must tell
		return Environment{"AWS_ENDPOINT_URL": endpoint, "AWS_ACCESS_KEY_ID": storetest.KeyID, "AWS_SECRET_ACCESS_KEY": secret}
	}
	const address = "s3://" + storetest.Bucket + "/a/b"
	s := open(t, address, as(storetest.KeySecret))
	const leastPart = 5 << 20
	s.backend.(*bucket).partSize = leastPart
	checkContract(t, s, 0, 1, leastPart, 2*leastPart+7)

	key, data := sample(1)
	wantError(t, put(t, open(t, address, as("wrong")), key, data), "403 SignatureDoesNotMatch")
	wantError(t, get(t, open(t, address, Environment{"AWS_ENDPOINT_URL": endpoint}), key), "needs credentials")
	wantError(t, put(t, open(t, "s3://absent", as(storetest.KeySecret)), key, data), "make the bucket")
}
