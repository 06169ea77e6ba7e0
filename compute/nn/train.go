package nn

import (
	"errors"
	"fmt"
	"math"
)

// ErrDiverged is wrapped by the error of a run whose loss blew up.
var ErrDiverged = errors.New("the loss diverged")

// A Run is one training of a network.
type Run struct {
	Name                 string // for errors and the checkpoint's file: no two runs of a step share one
	Recipe               Recipe
	Training, Validation Samples

	// Checkpoint is a folder, such as step.Job.Checkpoint, or "" for none. The run
	// is saved there at each check, and resumes from there to the same result.
	Checkpoint string

	Progress func(Check) // may be nil
}

// A Check is one point of the loss curve.
type Check struct {
	Samples    int     // trained on so far
	Training   float64 // the mean loss of the steps since the check before
	Validation float64
}

// History is what happened in a run.
type History struct {
	Start  float64 // the validation loss before training
	Checks []Check
	Best   Check // whose weights the network keeps; its Samples is 0 if none beat Start
}

// exhausted reports whether the last checks, as many as patience, all came after the best.
func (h *History) exhausted(patience int) bool {
	return patience > 0 && len(h.Checks) >= patience && h.Checks[len(h.Checks)-patience].Samples > h.Best.Samples
}

// Train trains the network, and leaves it with the weights that did best on the validation set.
func (n *network) Train(run Run) (History, error) {
	history, err := n.train(run)
	if err != nil {
		return History{}, fmt.Errorf("training %s: %w", run.Name, err)
	}
	return history, nil
}

func (n *network) train(run Run) (History, error) {
	if err := n.validate(run); err != nil {
		return History{}, err
	}
	t := newTrainer(n, run.Recipe, run.Training)
	defer t.crew.dismiss()
	s := &state{trainer: t, best: n.Weights()}
	if err := s.begin(run); err != nil {
		return History{}, err
	}
	steps := countSteps(run.Recipe)
	checks := min(run.Recipe.Checks, steps)
	for len(s.Checks) < checks && !s.exhausted(run.Recipe.Patience) {
		check, err := s.advance((len(s.Checks)+1)*steps/checks, run.Validation)
		if err != nil {
			return History{}, err
		}
		if err := s.save(run); err != nil {
			return History{}, err
		}
		if run.Progress != nil {
			run.Progress(check)
		}
	}
	copy(n.weights, s.best)
	return s.History, nil
}

func (n *network) validate(run Run) error {
	if run.Name == "" {
		return errors.New("the run has no name")
	}
	rules := []rule{
		between("the number of training samples", run.Training.Count, 1, math.MaxInt32),
		atLeast("the number of validation samples", run.Validation.Count, 1),
	}
	if n.targeted {
		for _, s := range []Samples{run.Training, run.Validation} {
			rules = append(rules, rule{"the number of targets", float64(len(s.Targets)), len(s.Targets) == s.Count, "that of the samples"})
		}
	}
	if err := firstBroken(rules...); err != nil {
		return err
	}
	return validateRecipe(run.Recipe)
}

// state is all that a run needs in order to go on.
type state struct {
	*trainer
	History
	best []float32
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// begin resumes from the checkpoint, or else measures the untrained network.
func (s *state) begin(run Run) error {
	if resumed, err := s.restore(run); resumed || err != nil {
		return err
	}
	s.Start = s.Loss(run.Validation)
	s.Best.Validation = s.Start
	if !finite(s.Start) {
		return fmt.Errorf("the validation loss is %v before any training: a sample or target is missing or huge", s.Start)
	}
	return nil
}

// advance trains until the given number of steps is taken, and records a check.
func (s *state) advance(steps int, validation Samples) (Check, error) {
	check, count := Check{Samples: steps * s.recipe.Batch}, float64(steps-s.steps)
	for s.steps < steps {
		loss := s.step()
		if !finite(loss) {
			return check, s.diverged(loss)
		}
		check.Training += loss / count
	}
	check.Validation = s.Loss(validation)
	// Adam's steps are bounded, so a hopeless run need not overflow.
	if ceiling := s.Start + 10*max(1, math.Abs(s.Start)); !finite(check.Validation) || check.Validation > ceiling {
		return check, s.diverged(check.Validation)
	}
	s.Checks = append(s.Checks, check)
	if check.Validation < s.Best.Validation {
		s.Best = check
		copy(s.best, s.weights)
	}
	return check, nil
}

func (s *state) diverged(loss float64) error {
	return fmt.Errorf("%w, from %.3g to %.3g after %d samples: lower the rate (%g), or look for missing or huge values in the samples",
		ErrDiverged, s.Start, loss, s.steps*s.recipe.Batch, s.recipe.Rate)
}
