// Package storetest gives tests S3 servers on loopback: a real one, and a stand-in that can misbehave.
package storetest

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Mood is how a StandIn behaves.
type Mood string

// The moods.
const (
	Well       Mood = "well"
	Silent     Mood = "silent"     // never answers
	Stalling   Mood = "stalling"   // falls silent in the middle of a file
	Corrupting Mood = "corrupting" // changes the last byte of each file that it gives
	Broken     Mood = "broken"     // answers 503
	Flaky      Mood = "flaky"      // answers 503 to every other request
	ReadOnly   Mood = "read-only"
)

// StandIn speaks as much of S3 as small files need. It has every bucket, and checks no signature.
type StandIn struct {
	URL string

	mutex    sync.Mutex
	mood     Mood
	files    map[string][]byte
	requests int
}

// NewStandIn starts one that ends with the test.
func NewStandIn(t testing.TB) *StandIn {
	s := &StandIn{mood: Well, files: map[string][]byte{}}
	server := httptest.NewServer(s)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

// Become changes its mood.
func (s *StandIn) Become(mood Mood) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.mood = mood
}

// Requests returns how many have come since it was last asked.
func (s *StandIn) Requests() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	requests := s.requests
	s.requests = 0
	return requests
}

func (s *StandIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	s.mutex.Lock()
	s.requests++
	mood, isOdd := s.mood, s.requests%2 == 1
	file, has := s.files[r.URL.Path]
	s.mutex.Unlock()
	switch {
	case err != nil:
	case mood == Silent:
		<-r.Context().Done()
	case mood == Broken || mood == Flaky && isOdd:
		http.Error(w, "<Error><Code>SlowDown</Code></Error>", http.StatusServiceUnavailable)
	case r.Method == http.MethodPut && mood == ReadOnly:
		http.Error(w, "<Error><Code>AccessDenied</Code></Error>", http.StatusForbidden)
	case r.Method == http.MethodPut:
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.files[r.URL.Path] = body
	case r.URL.Query().Has("list-type"):
		s.list(w, r.URL.Path, r.URL.Query().Get("prefix"), r.URL.Query().Get("continuation-token"))
	case !has:
		http.Error(w, "<Error><Code>NoSuchKey</Code></Error>", http.StatusNotFound)
	default:
		give(w, r, file, mood)
	}
}

func give(w http.ResponseWriter, r *http.Request, file []byte, mood Mood) {
	w.Header().Set("Content-Length", strconv.Itoa(len(file)))
	if r.Method == http.MethodHead || len(file) == 0 {
		return
	}
	last := len(file) - 1
	if mood == Corrupting {
		file = append(bytes.Clone(file[:last]), ^file[last])
	}
	if mood != Stalling {
		_, _ = w.Write(file) // the client may have gone
		return
	}
	_, _ = w.Write(file[:last]) // likewise
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

// list gives one file a page, so that every client has to turn them.
func (s *StandIn) list(w io.Writer, bucket, prefix, after string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var page string
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		if key := strings.TrimPrefix(path, bucket); strings.HasPrefix(key, prefix) && key > after {
			page = fmt.Sprintf("<Contents><Key>%s</Key></Contents><NextContinuationToken>%[1]s</NextContinuationToken>", key)
			break
		}
	}
	fmt.Fprintf(w, "<ListBucketResult>%s</ListBucketResult>", page)
}
