package store

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	signer "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project"
)

// bucket is a store in S3, or in a server that speaks its protocol.
type bucket struct {
	account
	name, prefix string
	partSize     int64
	client       *http.Client
	signer       *signer.Signer
	ownRegion    atomic.Pointer[string] // if the server has told of another than the account's
}

var regionName = lazy.Pattern(`^[\w-]{1,40}$`)

func newBucket(address string, environment Environment) (*bucket, error) {
	name, prefix, err := project.SplitBucket(address)
	if err != nil {
		return nil, err
	}
	account, err := environment.account()
	if err != nil {
		return nil, err
	}
	endpoint, err := url.Parse(cmp.Or(account.endpoint, "https://aws"))
	if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || endpoint.Host == "" || endpoint.User != nil {
		return nil, errors.New("its endpoint must be an address such as https://s3.example.org")
	}
	if !regionName().MatchString(account.region) {
		return nil, fmt.Errorf("%q is no region", account.region)
	}
	return &bucket{
		account: account, name: name, prefix: prefix, partSize: usualPart,
		signer: signer.NewSigner(func(options *signer.SignerOptions) { options.DisableURIPathEscaping = true }),
		client: &http.Client{
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true, MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Minute},
			// A signed request goes to the endpoint and nowhere else.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// request is one to the bucket, or with a name to one of the store's files.
type request struct {
	method, name string
	query        url.Values
	body         *io.SectionReader
	hash         string // of the body
	reached      func(offset int64)
}

const hashOfNothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"

func (b *bucket) regionNow() string { return *cmp.Or(b.ownRegion.Load(), &b.region) }

// address needs no escapes, as project.SplitBucket allows no character that has one.
func (b *bucket) address(name string) string {
	if name != "" {
		name = b.prefix + name
	}
	host := "s3." + b.regionNow() + ".amazonaws.com"
	switch {
	case b.endpoint != "":
		return strings.TrimSuffix(b.endpoint, "/") + "/" + b.name + "/" + name
	case strings.Contains(b.name, "."): // Amazon's certificate covers no such host
		return "https://" + host + "/" + b.name + "/" + name
	}
	return "https://" + b.name + "." + host + "/" + name
}

func (b *bucket) sendOnce(ctx context.Context, r request) (*http.Response, error) {
	sent, err := http.NewRequestWithContext(ctx, r.method, b.address(r.name), nil)
	if err != nil {
		return nil, err
	}
	sent.URL.RawQuery = strings.ReplaceAll(r.query.Encode(), "+", "%20")
	if r.body != nil && r.body.Size() > 0 {
		sent.ContentLength = r.body.Size()
		sent.Body = io.NopCloser(&counter{io.NewSectionReader(r.body, 0, r.body.Size()), 0, r.reached})
	}
	if b.keys.HasKeys() {
		hash := cmp.Or(r.hash, hashOfNothing)
		sent.Header.Set("X-Amz-Content-Sha256", hash)
		if err := b.signer.SignHTTP(ctx, b.keys, sent, hash, "s3", b.regionNow(), time.Now()); err != nil {
			return nil, err
		}
	}
	response, err := b.client.Do(sent)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, failure.Err
	}
	return response, err
}

// pauses come before the second try and the third: S3 asks its clients to expect a 500 or 503 now and then.
var pauses = []time.Duration{100 * time.Millisecond, 500 * time.Millisecond}

// send returns a response that tells of success.
func (b *bucket) send(ctx context.Context, r request) (*http.Response, error) {
	for try := 0; ; try++ {
		region := b.regionNow()
		response, err := b.sendOnce(ctx, r)
		if err != nil {
			err = unreachable{fmt.Errorf("cannot be reached: %w", err)}
		} else if response.StatusCode < http.StatusMultipleChoices {
			return response, nil
		} else {
			err = b.refusal(response)
		}
		if try == len(pauses) || !IsDown(err) && region == b.regionNow() {
			return nil, err
		}
		select {
		case <-time.After(pauses[try]):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

var errorCode = lazy.Pattern(`^\w{1,60}$`)

// refusal words a failure. It quotes only the code, as the rest may hold anything.
func (b *bucket) refusal(response *http.Response) error {
	defer response.Body.Close() //nolint:errcheck // only read
	var answer struct{ Code, Region string }
	_ = xml.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&answer) // that to HEAD is empty
	if region := cmp.Or(response.Header.Get("X-Amz-Bucket-Region"), answer.Region); regionName().MatchString(region) {
		b.ownRegion.Store(&region)
	}
	status, code := response.StatusCode, http.StatusText(response.StatusCode)
	if errorCode().MatchString(answer.Code) {
		code = answer.Code
	}
	switch {
	case code == "NoSuchBucket":
		return errors.New("does not exist; make the bucket, or check AWS_ENDPOINT_URL")
	case status == http.StatusNotFound && code != "NoSuchUpload":
		return ErrMissing
	case status >= http.StatusInternalServerError || status == http.StatusTooManyRequests:
		return unreachable{fmt.Errorf("is out of order (%d %s)", status, code)}
	case status == http.StatusForbidden && !b.keys.HasKeys():
		return errors.New("needs credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or put them in ~/.aws/credentials")
	}
	return fmt.Errorf("refuses a request (%d %s)", status, code)
}
