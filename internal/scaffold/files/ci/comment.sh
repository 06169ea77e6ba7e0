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
