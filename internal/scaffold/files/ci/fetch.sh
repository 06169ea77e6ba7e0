# A diff reads both revisions, and fetches nothing itself.
for commit in $base "$(git rev-parse HEAD)"; do
  GIT_LFS_SKIP_SMUDGE=1 git checkout -q --force --detach "$commit"
  git submodule sync -q --recursive
  git submodule update -q --init --recursive --force
  git clean -qffd
  git lfs pull
  git submodule foreach -q --recursive git lfs pull
done
