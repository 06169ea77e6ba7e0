#!/usr/bin/env bash
# Writes an archive for each platform into dist/, and their checksums.
# VERSION names the release; PLATFORMS narrows the list.
# SOURCE is where the workflows that init writes will get this release, such as the address of its Linux archive.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${VERSION:-$(git describe --tags --exact-match 2> /dev/null || git rev-parse --short=12 HEAD)}
platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64}
source=${SOURCE:-}
if [[ -z $source && $(git config remote.origin.url) =~ ^(https://|git@)([^@/]*@)?([^/:]+)[/:](.+)$ ]]; then
  source=https://${BASH_REMATCH[3]}/${BASH_REMATCH[4]%.git}.git@$(git rev-parse HEAD)
fi
module=$(go list -m)

rm -rf dist
for platform in $platforms; do
  name=reprint-$version-${platform/\//-}
  mkdir -p "dist/$name"
  CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} go build -o "dist/$name/" -trimpath \
    -ldflags "-s -w -X $module/internal/base/version.release=$version -X $module/internal/scaffold.source=$source" ./cmd/reprint
  cp README.md LICENSE NOTICES.md "dist/$name"

  # The binary holds its libraries and vendored files, so their licences go with it.
  mkdir -p "dist/$name/licences"
  find assets/vendor internal/execute/shown/live/libraries -iname '*licen[sc]e*' -exec cp {} "dist/$name/licences" \; -o -iname '*notice*' -exec cp {} "dist/$name/licences" \;
  cp internal/document/csl/styles/LICENSE "dist/$name/licences/csl.txt"
  cp internal/typeset/fonts/packed/*.LICENSE.txt "dist/$name/licences"
  cp -r internal/pdf/hyphen/patterns "dist/$name/licences/hyphenation"
  GOOS=${platform%/*} go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/reprint | sort -u |
    while read -r module dir; do
      find "$dir" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} + \
        > "dist/$name/licences/${module//\//_}.txt"
    done

  case $platform in
    windows/*) (cd dist && zip -qr "$name.zip" "$name") ;;
    *) tar -C dist -czf "dist/$name.tar.gz" "$name" ;;
  esac
  rm -r "dist/$name"
done
(cd dist && shasum -a 256 reprint-* > SHA256SUMS && cat SHA256SUMS)
