//go:build kernels

package main

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestExamplePaperOnAKernel(t *testing.T) {
	passages := []string{"Example University", "Trimming gains more", "Theorem 1", "Appendix A", "Table B.1"}
	dir := buildExample(t, "paper", passages...)
	word, err := zip.OpenReader(filepath.Join(dir, "public", "paper.docx"))
	must(t, err)
	defer func() { must(t, word.Close()) }()
	body, err := fs.ReadFile(word, "word/document.xml")
	must(t, err)
	text := regexp.MustCompile(`<w:instrText.*?</w:instrText>|<[^>]*>`).ReplaceAllString(string(body), "")
	for _, passage := range passages {
		if !strings.Contains(text, passage) {
			t.Errorf("the Word file lacks %q:\n%s", passage, text)
		}
	}
}
