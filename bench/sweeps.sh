#!/usr/bin/env bash
# Times a sweep against Snakemake and R's targets. In all three, each branch is one shell that reads one file and writes another.
# Only reprint also gathers the branches in a table and renders a page.
#   SNAKEMAKE  the program (snakemake)
#   RSCRIPT    an Rscript that has the package targets (Rscript)
#   BRANCHES   how many (1000)
#   CLOCK      cpu gives processor time, which a busy machine moves less (wall)
# ONLY picks among: Snakemake targets growth
source "$(dirname "$0")/lib.sh"
build_reprint
SNAKEMAKE=${SNAKEMAKE:-snakemake} RSCRIPT=${RSCRIPT:-Rscript} BRANCHES=${BRANCHES:-1000}
cd "$SCRATCH"

timed() {
	local TIMEFORMAT='%R %U %S'
	{ time tracked "$@" >/dev/null 2>&1 || echo "$1 failed"; } 2>&1 | awk -v clock="${CLOCK:-wall}" '{ print NF != 3 ? $0 : clock == "cpu" ? $2 + $3 : $1 }'
}

write_work() { mkdir "$1" && echo 3 >"$1/factor.txt"; }

# write_ours DIR BRANCHES
write_ours() {
	write_work "$1"
	mkdir "$1/content" && echo '{{ sum(fit.product) }}' >"$1/content/index.md"
	cat >"$1/reprint.yaml" <<-END
		steps:
		  fit:
		    run: |
		      read factor < factor.txt; printf '{"product": %d}\n' \$((factor * REPRINT_KEY_N)) > "\$REPRINT_OUT/values.json"
		    each: {n: 1..$2}
	END
}

write_ours ours "$BRANCHES"
write_work Snakemake
cat >Snakemake/Snakefile <<END
rule all:
    input: expand("out/{n}.json", n=range(1, $BRANCHES + 1))
rule fit:
    input: "factor.txt"
    output: "out/{n}.json"
    shell: r"""read factor < {input}; printf '{{"product": %d}}\n' \$((factor * {wildcards.n})) > {output}"""
END
write_work targets
cat >targets/_targets.R <<END
library(targets)
fit_one <- function(input, n) {
  path <- paste0("out/", n, ".json")
  stopifnot(system(sprintf(r"-(read factor < %s; printf '{"product": %%d}\n' \$((factor * %d)) > %s)-", input, n, path)) == 0)
  path
}
dir.create("out", showWarnings = FALSE)
list(
  tar_target(input, "factor.txt", format = "file"),
  tar_target(n, seq_len($BRANCHES)),
  tar_target(fit, fit_one(input, n), pattern = map(n), format = "file")
)
END

forget() { rm -rf "$1"/{compute,public,.reprint,out,.snakemake,_targets}; }
build_ours() { timed "$REPRINT" build -C ours; }
build_Snakemake() { (cd Snakemake && timed "$SNAKEMAKE" --cores "$(nproc)" --quiet); }
build_targets() { (cd targets && timed "$RSCRIPT" -e 'targets::tar_make(callr_function = NULL, reporter = "silent")'); }

for peer in Snakemake targets; do
	wanted "$peer" || continue
	compare "first build, $peer" s "forget ours; build_ours" "forget $peer; build_$peer" 2
	[ "$(awk '{ sum += $2 } END { print sum }' "$peer"/out/*.json)" -eq "$("$REPRINT" show -C ours 'sum(fit.product)')" ]
	compare "nothing to do, $peer" s build_ours "build_$peer" 10
done

wanted growth || exit 0
for count in "$BRANCHES" $((10 * BRANCHES)); do
	write_ours "$count" "$count"
	measure "$count branches: first build" "$REPRINT" build -C "$count"
	measure "$count branches: nothing to do" "$REPRINT" build -C "$count"
done
