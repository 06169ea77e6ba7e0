# Checks the report, shows what a pull request changes in it, and deploys the default branch to GitHub Pages.
# It runs none of the project's steps. In the repository's settings, set the source of Pages to GitHub Actions.
name: Report

on:
  pull_request:
  push:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # Where reprint comes from. It must be the release that built the committed results. One of:
  #   https://HOST/reprint-VERSION-linux-amd64.tar.gz#SHA256   an archive; the hash is optional
  #   https://HOST/OWNER/reprint.git@COMMIT                    a git repository, at a commit or a tag
  #   MODULE@VERSION                                           a Go module
  #   ./FOLDER                                                 its source, in this repository
  REPRINT_SOURCE: "."
  PROJECT: "." # the folder that holds reprint.yaml
  SITE: "public" # the folder in it that builds write

jobs:
  # Only this job sees the files of a change, and its token can only read.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      compared: ${{ steps.compare.outcome }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          lfs: true
          submodules: recursive
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Fetch LFS files and submodules
        run: |
          base=
          if [[ $GITHUB_EVENT_NAME == pull_request ]]; then
            base=$(git rev-parse HEAD^1) # HEAD is the pull request, merged into its base
          fi
          # A diff reads both revisions, and fetches nothing itself.
          for commit in $base "$(git rev-parse HEAD)"; do
            GIT_LFS_SKIP_SMUDGE=1 git checkout -q --force --detach "$commit"
            git submodule sync -q --recursive
            git submodule update -q --init --recursive --force
            git clean -qffd
            git lfs pull
            git submodule foreach -q --recursive git lfs pull
          done
      - name: Install reprint
        run: |
          scratch=$RUNNER_TEMP/reprint
          mkdir -p "$scratch/bin" "$scratch/source"
          export CGO_ENABLED=0
          case $REPRINT_SOURCE in
            "")
              echo "Set REPRINT_SOURCE in .github/workflows/report.yml to where reprint comes from." >&2
              exit 1 ;;
            *.tar.gz | *.tar.gz#*)
              curl -fsSL --retry 3 -o "$scratch/archive" "${REPRINT_SOURCE%#*}"
              if [[ $REPRINT_SOURCE == *#* ]]; then
                echo "${REPRINT_SOURCE##*#}  $scratch/archive" | sha256sum --check
              fi
              tar -C "$scratch/bin" --strip-components 1 -xzf "$scratch/archive" ;;
            *.git@*)
              git -C "$scratch/source" init -q
              git -C "$scratch/source" fetch -q --depth 1 "${REPRINT_SOURCE%@*}" "${REPRINT_SOURCE##*@}"
              git -C "$scratch/source" checkout -q FETCH_HEAD
              go build -C "$scratch/source" -o "$scratch/bin/" ./cmd/reprint ;;
            *@*)
              GOBIN=$scratch/bin go install "${REPRINT_SOURCE%@*}/cmd/reprint@${REPRINT_SOURCE##*@}" ;;
            *)
              go build -C "$REPRINT_SOURCE" -o "$scratch/bin/" ./cmd/reprint ;;
          esac
          "$scratch/bin/reprint" --version
          echo "$scratch/bin" >> "$GITHUB_PATH"
      - name: Compare with the base
        id: compare
        if: github.event_name == 'pull_request'
        run: |
          mkdir -p "$RUNNER_TEMP/review"
          compare=(reprint diff -C "$PROJECT" "$(git rev-parse --short HEAD^1)" "$(git rev-parse --short HEAD)"
            --code-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_SHA/$PROJECT")
          "${compare[@]}" --format html > "$RUNNER_TEMP/review/changes.html"
          "${compare[@]}" --format markdown > "$RUNNER_TEMP/changes.md"
          run=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID
          echo "The artifact \`review\` of [this run]($run) has every change, and the site if it builds." >> "$RUNNER_TEMP/changes.md"
          cat "$RUNNER_TEMP/changes.md" >> "$GITHUB_STEP_SUMMARY"
      - if: github.event_name == 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: comment
          path: ${{ runner.temp }}/changes.md
          overwrite: true
      - name: Build the site for reviewers
        if: github.event_name == 'pull_request'
        run: reprint build -C "$PROJECT" --frozen --out "$RUNNER_TEMP/review/site"
      - if: ${{ !cancelled() && steps.compare.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: review
          path: ${{ runner.temp }}/review
          overwrite: true
      - name: Check
        run: reprint check -C "$PROJECT"
      - name: Build the site, unless it is committed
        if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
        run: reprint build -C "$PROJECT" --frozen
      - if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ env.PROJECT }}/${{ env.SITE }}
          include-hidden-files: true

  # This job may write, so it checks nothing out and runs nothing of the change. For a fork, GitHub lets it only read.
  comment:
    needs: check
    if: ${{ !cancelled() && needs.check.outputs.compared == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: comment
      - name: Write or update the comment
        env:
          TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          api() { curl -sS -H "Authorization: Bearer $TOKEN" -H 'Content-Type: application/json' "$@"; }
          issues=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues
          comments=$issues/$NUMBER/comments edit=PATCH edits=$issues/comments
          author='github-actions[bot]'
          # Ours is the one by this token's user that opens with the marker, wherever it stands.
          marker="<!-- reprint diff: $PROJECT -->" method=POST target=$comments
          for ((page = 1; ; page++)); do
            api --fail -o page.json "$comments?per_page=100&page=$page"
            ours=$(jq --arg author "$author" --arg marker "$marker" \
              'first(.[] | select((.user.login // .author.username) == $author and (.body | startswith($marker))) | .id)' page.json)
            if [[ $ours ]]; then method=$edit target=$edits/$ours; fi
            if [[ $ours || $(jq length page.json) -lt 100 ]]; then break; fi
          done
          jq -n --arg marker "$marker" --rawfile changes changes.md '{body: ($marker + "\n" + $changes)}' > body.json
          status=$(api -X "$method" --data-binary @body.json -o answer.json -w '%{http_code}' "$target")
          case $status in
            2??) echo "The comment is current." ;;
            403) echo "This token may not comment, as is usual for a fork. The job named check has the changes." ;;
            *) echo "The comment failed with status $status: $(cat answer.json)" >&2; exit 1 ;;
          esac

  deploy:
    needs: check
    if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
