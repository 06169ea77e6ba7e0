# Where reprint comes from. It must be the release that built the committed results. One of:
#   https://HOST/reprint-VERSION-linux-amd64.tar.gz#SHA256   an archive; the hash is optional
#   https://HOST/OWNER/reprint.git@COMMIT                    a git repository, at a commit or a tag
#   MODULE@VERSION                                           a Go module
#   ./FOLDER                                                 its source, in this repository
REPRINT_SOURCE: <% quoted .Source %>
PROJECT: <% quoted .Project %> # the folder that holds reprint.yaml
SITE: <% quoted .Site %> # the folder in it that builds write
