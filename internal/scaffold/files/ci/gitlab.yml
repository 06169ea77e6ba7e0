# Checks the report, shows what a merge request changes in it, and deploys the default branch to GitLab Pages.
# It runs none of the project's steps.

variables:
  <% include "settings.yml" 2 %>
  GIT_DEPTH: "0"
  GIT_SUBMODULE_STRATEGY: recursive

default:
  image: golang:1.26

.reprint:
  timeout: 30m
  before_script:
    - command -v git-lfs || { apt-get update -qq && apt-get install -qq git-lfs; }
    - |
      git lfs install
      base=${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}
      if [[ ${CI_MERGE_REQUEST_EVENT_TYPE:-detached} != detached ]]; then
        base=$(git rev-parse HEAD^1) # HEAD is the merge request, merged into its target
      fi
      <% include "fetch.sh" 6 %>
    - |
      scratch=$(mktemp -d)
      <% include "install.sh" 6 %>
      export PATH=$scratch/bin:$PATH

# Only this job sees the files of a change, and it has no token that can comment.
check:
  extends: .reprint
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - |
      rm -rf reprint-review
      mkdir "$scratch/review"
      compare=(reprint diff -C "$PROJECT" "$(git rev-parse --short "$base")" "$(git rev-parse --short HEAD)"
        --code-url "$CI_PROJECT_URL/-/blob/$CI_COMMIT_SHA/$PROJECT")
      "${compare[@]}"
      "${compare[@]}" --format html > "$scratch/review/changes.html"
      "${compare[@]}" --format markdown > "$scratch/review/changes.md"
      echo "[The job's artifacts]($CI_JOB_URL/artifacts/browse/reprint-review) have every change, and the site if it builds." >> "$scratch/review/changes.md"
      failed=0
      reprint build -C "$PROJECT" --frozen --out "$scratch/review/site" && reprint check -C "$PROJECT" || failed=1
      mv "$scratch/review" reprint-review # only now, or it would pass for part of the project
      exit "$failed"
  artifacts:
    when: always
    expose_as: Report changes
    paths: [reprint-review/]

# To have comments, store a project access token with the role Reporter and the scope api as the masked variable
# REPRINT_COMMENT_TOKEN, and limit it to the environment reprint-comment. This job checks nothing out.
comment:
  needs: [check]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && $CI_MERGE_REQUEST_SOURCE_PROJECT_ID == $CI_MERGE_REQUEST_PROJECT_ID
      when: always
  timeout: 5m
  environment:
    name: reprint-comment
    action: access
  variables:
    GIT_STRATEGY: none
    GIT_SUBMODULE_STRATEGY: none
  script:
    - |
      if [[ -z ${REPRINT_COMMENT_TOKEN:-} || ! -f reprint-review/changes.md ]]; then
        echo "There is no REPRINT_COMMENT_TOKEN, or nothing was compared. See the job named check."
        exit 0
      fi
    - command -v jq || { apt-get update -qq && apt-get install -qq jq; }
    - |
      cd reprint-review
      api() { curl -sS -H "PRIVATE-TOKEN: $REPRINT_COMMENT_TOKEN" -H 'Content-Type: application/json' "$@"; }
      comments=$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes
      edit=PUT edits=$comments
      author=$(api --fail "$CI_API_V4_URL/user" | jq -r .username)
      <% include "comment.sh" 6 %>

pages:
  extends: .reprint
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - reprint check -C "$PROJECT"
    - reprint build -C "$PROJECT" --frozen
    - mv "$PROJECT/$SITE" "$scratch/site" && rm -rf public && mv "$scratch/site" public
  artifacts:
    paths: [public]
