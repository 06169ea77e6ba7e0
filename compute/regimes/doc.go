// Package regimes has no code of its own. Below it lie the steps of the regime study, a package
// for each stage, and what they share: param, series, synthetic, latent, states, picture,
// pipeline, plant, probe and markov. The tests here run the stages together, to show that
// nothing leaks from one period into another, and that what is planted is found.
package regimes
