#!/usr/bin/env bash
# Times the matrix product, PCA, k-means, silhouette, t-SNE and the HMM beside the Python stack.
# REPRINT_KERNELS=avx2 times that path instead. ACCURACY=1 adds PCA's variance deficit, which takes minutes.
source "$(dirname "$0")/lib.sh"

peer_pca() {
	peer gasf_pca.py fixed --bars "$SHARED"/data/bars/nq-databento/20{18..23}.csv.gz |
		awk -F '[:,}]' '/"seconds"/ { print $6 + $8 + $10 }' # covariance, eigenvectors and scores
}

for n in 256 1000 2048; do
	compare "GEMM $n" s "go_bench compute/kernel 'Mul$/^$n$' best-s 20x" "peer bench.py sgemm --n $n | field seconds" 0.8
done
for scaling in fixed window; do
	compare "PCA, $scaling scaling" s "go_bench compute/gasf 'kPCA/$scaling' best-s 1x" peer_pca 2
	if [ -n "${ACCURACY:-}" ]; then
		echo "variance deficit, $scaling scaling: $(go_bench compute/gasf "Deficit/$scaling" deficit 1x)"
	fi
done
for k in 3 12; do
	compare "k-means round, k = $k" s "go_bench compute/cluster 'Lloyd/^$k$' round-s 2x" \
		"peer bench.py kmeans --k $k | field per_iteration" 3
	compare "HMM iteration, $k states" s "go_bench compute/hmm 'Iteration/^$k$' best-s 3x | awk '{ print \$1 / 20 }'" \
		"peer bench.py hmm --k $k | field seconds" 10
done
compare silhouette s "go_bench compute/cluster Silhouette best-s 1x" "peer bench.py silhouette --impl numpy | field seconds" 3
compare t-SNE s "go_bench compute/cluster Map best-s 1x" "peer bench.py tsne | field seconds"
