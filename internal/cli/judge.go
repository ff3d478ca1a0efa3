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
	registerModel(flags, &f.model)
}

// opener starts a session of the chosen gate.
type opener func(gate.Setting) *gate.Session

func (f *gateFlags) open() (opener, error) {
	p, err := loadPolicy(f.policy)
	if err != nil {
		return nil, err
	}
	g, err := loadGate(f.model, gate.Limits{})
	return func(setting gate.Setting) *gate.Session { return g.Open(p, setting) }, err
}

func registerModel(flags *pflag.FlagSet, folder *string) {
	flags.StringVar(folder, "model", "", "load the model in `DIR` (default: the embedded model)")
}

func loadGate(modelFolder string, limits gate.Limits) (*gate.Gate, error) {
	load := model.Embedded
	if modelFolder != "" {
		load = func() (*model.Model, error) { return model.Load(modelFolder) }
	}
	m, err := load()
	if err != nil {
		return nil, err
	}
	return gate.New(m, limits)
}
