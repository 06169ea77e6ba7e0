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
  <% include "settings.yml" 2 %>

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
          <% include "fetch.sh" 10 %>
      - name: Install reprint
        run: |
          scratch=$RUNNER_TEMP/reprint
          <% include "install.sh" 10 %>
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
          <% include "comment.sh" 10 %>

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
