package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

func (b *bucket) size(ctx context.Context, name string) (int64, error) {
	response, err := b.send(ctx, request{method: http.MethodHead, name: name})
	if err != nil {
		return 0, err
	}
	return response.ContentLength, response.Body.Close()
}

func (b *bucket) open(ctx context.Context, name string) (io.ReadCloser, int64, error) {
	response, err := b.send(ctx, request{method: http.MethodGet, name: name})
	if err != nil {
		return nil, 0, err
	}
	if response.ContentLength < 0 { // nothing would bound it
		return nil, 0, errors.Join(ErrDamaged, response.Body.Close())
	}
	return response.Body, response.ContentLength, nil
}

func (b *bucket) list(ctx context.Context, folder string, alive func()) (entries []entry, err error) {
	prefix := b.prefix + folder + "/"
	query := url.Values{"list-type": {"2"}, "prefix": {prefix}}
	for range mostListed / 1000 {
		var page struct {
			XMLName  xml.Name `xml:"ListBucketResult"`
			Contents []struct {
				Key          string
				LastModified time.Time
			}
			NextContinuationToken string
		}
		if err := ask(ctx, b, request{method: http.MethodGet, query: query}, &page, alive); err != nil {
			return nil, err
		}
		for _, object := range page.Contents {
			entries = append(entries, entry{strings.TrimPrefix(object.Key, prefix), object.LastModified})
		}
		if page.NextContinuationToken == "" {
			break
		}
		query.Set("continuation-token", page.NextContinuationToken)
	}
	return entries, nil
}

const (
	usualPart = 64 << 20
	mostParts = 10_000 // that S3 takes
)

// write has the server check the bytes too, since each request is signed with their hash.
func (b *bucket) write(ctx context.Context, name string, content content) error {
	if content.size > b.partSize {
		return b.writeParts(ctx, name, content)
	}
	whole := io.NewSectionReader(content, 0, content.size)
	if err := copyChecked(io.Discard, whole, content.hash, ErrChanged); err != nil {
		return err
	}
	response, err := b.send(ctx, request{method: http.MethodPut, name: name, body: whole, hash: content.hash, reached: content.reached})
	if err != nil {
		return err
	}
	return response.Body.Close()
}

type part struct {
	PartNumber int
	ETag       string
}

func (b *bucket) writeParts(ctx context.Context, name string, content content) (err error) {
	var upload struct {
		ID string `xml:"UploadId"`
	}
	if err := ask(ctx, b, request{method: http.MethodPost, name: name, query: url.Values{"uploads": {""}}}, &upload, func() {}); err != nil {
		return err
	}
	ofUpload := url.Values{"uploadId": {upload.ID}}
	defer func() {
		if err != nil {
			b.abort(ctx, request{method: http.MethodDelete, name: name, query: ofUpload})
		}
	}()
	parts, err := b.sendParts(ctx, name, upload.ID, content)
	if err != nil {
		return err
	}
	list, _ := xml.Marshal(struct { // numbers and text
		XMLName xml.Name `xml:"CompleteMultipartUpload"`
		Part    []part
	}{Part: parts})
	sum := sha256.Sum256(list)
	body := io.NewSectionReader(strings.NewReader(string(list)), 0, int64(len(list)))
	var completed struct {
		XMLName xml.Name `xml:"CompleteMultipartUploadResult"` // a failure comes with the status 200 too
	}
	complete := request{method: http.MethodPost, name: name, query: ofUpload, body: body, hash: hex.EncodeToString(sum[:]), reached: func(int64) {}}
	return ask(ctx, b, complete, &completed, func() { content.reached(content.size) })
}

func (b *bucket) sendParts(ctx context.Context, name, uploadID string, content content) (parts []part, err error) {
	length, whole := max(b.partSize, content.size/mostParts+1), sha256.New()
	for start := int64(0); start < content.size; start += length {
		body, sum := io.NewSectionReader(content, start, min(length, content.size-start)), sha256.New()
		if _, err := io.Copy(io.MultiWriter(sum, whole), &counter{body, 0, func(int64) { content.reached(start) }}); err != nil {
			return nil, fmt.Errorf("could not finish a copy: %w", err)
		}
		number := len(parts) + 1
		response, err := b.send(ctx, request{
			method: http.MethodPut, name: name, query: url.Values{"partNumber": {strconv.Itoa(number)}, "uploadId": {uploadID}},
			body: body, hash: hex.EncodeToString(sum.Sum(nil)), reached: func(offset int64) { content.reached(start + offset) },
		})
		if err != nil {
			return nil, err
		}
		_ = response.Body.Close() // it is empty
		parts = append(parts, part{number, response.Header.Get("ETag")})
	}
	if hex.EncodeToString(whole.Sum(nil)) != content.hash {
		return nil, ErrChanged
	}
	return parts, nil
}

// abort frees the parts of an upload, also after an interrupt. If it fails, they only take up room.
func (b *bucket) abort(ctx context.Context, deletion request) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if response, err := b.send(ctx, deletion); err == nil {
		_ = response.Body.Close()
	}
}

// mostAnswer is more than a page of a listing takes.
const mostAnswer = 8 << 20

// ask sends a request whose answer is XML.
func ask[T any](ctx context.Context, b *bucket, r request, answer *T, alive func()) error {
	response, err := b.send(ctx, r)
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // only read
	body := &counter{io.LimitReader(response.Body, mostAnswer), 0, func(int64) { alive() }}
	if xml.NewDecoder(body).Decode(answer) != nil {
		return errors.New("gave an answer that is not the one S3 gives")
	}
	return nil
}
