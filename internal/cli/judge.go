package cli

import (
	"github.com/spf13/pflag"

	"sluice/internal/gate"
	"sluice/internal/model"
)

// gateFlags choose the policy and the model of a command that judges calls.
type gateFlags struct{ policy, model string }

func (f *gateFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.policy, "policy", "", "judge by the policy in `FILE` (default: the built-in policy)")
	flags.StringVar(&f.model, "model", "", "load the model in `DIR` (default: the embedded model)")
}

func (f *gateFlags) open() (*gate.Gate, error) {
	p, err := loadPolicy(f.policy)
	if err != nil {
		return nil, err
	}
	m, err := loadModel(f.model)
	if err != nil {
		return nil, err
	}
	return gate.New(m, p)
}

func loadModel(folder string) (*model.Model, error) {
	if folder == "" {
		return model.Embedded()
	}
	return model.Load(folder)
}
