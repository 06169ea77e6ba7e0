package main

// run is one study on one market.
type run struct {
	name, study, market string
	inputs              []input
	shuffled            bool     // each bar gets the times of another, as a control
	only                []string // the steps to compute; without any, all are, and the site is built
	kept                []kept
}

// input is data that init is given.
type input struct {
	flag, path string // the path is below the data's folder
	files      string // a pattern for what is read of a folder
	credit     string
}

// kept is what a summary holds of a step: its values and parameters, and only those tables that are listed.
type kept struct {
	step   string
	tables []string
}

// keptRows says which rows a summary holds of a table that is too long for it.
var keptRows = map[string]string{
	"timing_scores.gains": `.period == "test" && .model == "Average" && .adding == "times"`,
}

const databento = "Databento, from the CME Group's feed"

var (
	taiex = input{"--data", "ticks/taiex-futures", "*", "the Taiwan Futures Exchange"}

	timingResults = []kept{
		{"timing_bars", []string{"periods"}},
		{"timing_overlap", nil},
		{"timing_scores", []string{"cells", "baselines", "spreads", "deciles", "gains"}},
	}
)

var runs = []run{
	{
		name: "nasdaq", study: "regimes", market: "E-mini Nasdaq-100 futures",
		inputs: []input{
			{"--data", "bars/nq-databento/20*.csv.gz", "", databento},
			{"--ucr", "ucr", "*.tsv", "the UCR Time Series Classification Archive (2018), by Dau, Keogh and others, and the donors of each set"},
		},
		kept: []kept{
			{"regimes_bars", []string{"periods"}},
			{"pca_fixed", []string{"candidates", "outcomes"}},
			{"pca_window", nil},
			{"cae_fixed", []string{"candidates"}},
			{"cae_window", nil},
			{"compare_fixed", nil},
			{"pca_stability", []string{"draws", "solutions"}},
			{"cae_stability", []string{"draws", "solutions"}},
			{"wildest_hours", []string{"bands", "swaps"}},
			{"benchmark", []string{"results"}},
			{"opening_hour", nil},
			{"variants", []string{"tests"}},
			{"planted_wave", []string{"variance"}},
			{"planted_trend", []string{"stages"}},
			{"readout", []string{"readings"}},
			{"readout_signed", []string{"readings", "control_readings"}},
			{"hmm", []string{"endpoints"}},
			{"hmm_stability", nil},
			{"hmm_controls", []string{"controls"}},
			{"hmm_sweep", []string{"frontier"}},
		},
	},
	{
		name: "futures", study: "timing", market: "Taiwan index futures",
		inputs: []input{taiex},
		kept:   timingResults,
	},
	{
		name: "equities", study: "timing", market: "US equities",
		inputs: []input{{"--data", "ticks/us-equities", "*", "AlgoSeek, as published with QuantConnect's Lean"}},
		kept:   timingResults,
	},
	{
		// The two feeds overlap only in the year that the first run seals.
		name: "vendors", study: "regimes", market: "Nasdaq-100 futures from two vendors",
		inputs: []input{
			{"--data", "bars/nq-databento/2024.csv.gz", "", databento},
			{"--second", "bars/mnq-ninjatrader", "*", "NinjaTrader, from the CME Group's Micro E-mini contract"},
		},
		only: []string{"second_vendor"},
		kept: []kept{{"second_vendor", []string{"agreement"}}},
	},
	{
		name: "shuffled", study: "timing", market: "Taiwan index futures, with shuffled times",
		inputs: []input{taiex}, shuffled: true,
		only: []string{"timing_scores"},
		kept: []kept{{"timing_bars", nil}, {"timing_scores", nil}},
	},
}
