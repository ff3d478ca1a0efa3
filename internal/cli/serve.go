package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sluice/internal/server"
)

func serveCommand() *cobra.Command {
	var options server.Options
	var configPath, modelFolder, level string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the gate over HTTP, with approvals and an audit log",
		Long: "Serve the gate over HTTP, with approvals and an audit log.\n\n" +
			"The first start prints an admin key, once. SLUICE_ADMIN_KEY sets or replaces it.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if options.Log, err = newLogger(level); err != nil {
				return err
			}
			if configPath != "" {
				if options.Config, err = server.LoadConfig(configPath); err != nil {
					return err
				}
			}
			if err := defaultData(&options.Storage); err != nil {
				return err
			}
			g, err := loadGate(modelFolder, options.Model.Limits())
			if err != nil {
				return err
			}
			options.AdminKey = os.Getenv("SLUICE_ADMIN_KEY")
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return server.Run(ctx, g, options, func(url, adminKey string) {
				options.Log.Info("listening", "url", url, "data", options.Data)
				if adminKey != "" { // not through the log, which is often shipped elsewhere
					fmt.Printf("This admin key is shown only once. To use it:\n\n  export SLUICE_KEY=%s\n\n", adminKey)
				}
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&configPath, "config", "", "read retention, the webhook and the model's limits from `FILE`")
	flags.StringVar(&options.Listen, "listen", server.DefaultListen, "listen on `ADDR`")
	flags.StringSliceVar(&options.Hosts, "host", nil, "also answer to the host `NAME`, besides localhost and IP addresses")
	flags.StringVar(&options.TLSCert, "tls-cert", "", "serve HTTPS with the PEM certificate in `FILE`")
	flags.StringVar(&options.TLSKey, "tls-key", "", "the certificate's private key `FILE`")
	flags.StringVar(&level, "log-level", "info", "debug, info, warn or error")
	registerStorage(flags, &options.Storage)
	registerModel(flags, &modelFolder)
	return cmd
}

func newLogger(levelName string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, errors.New("--log-level must be debug, info, warn or error")
	}
	options := &slog.HandlerOptions{Level: level}
	log := slog.New(slog.NewJSONHandler(os.Stderr, options))
	if isTerminal(os.Stderr) {
		log = slog.New(slog.NewTextHandler(os.Stderr, options))
	}
	slog.SetDefault(log)
	return log, nil
}

func registerStorage(flags *pflag.FlagSet, storage *server.Storage) {
	flags.StringVar(&storage.Data, "data", "", "keep the SQLite file and the spool in `DIR` (default: ~/.sluice)")
	flags.StringVar(&storage.Database, "database", "", "use the PostgreSQL database at `URL` instead of SQLite")
}

func defaultData(storage *server.Storage) error {
	if storage.Data != "" {
		return nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return fmt.Errorf("%w; name a folder with --data", err)
	}
	storage.Data = filepath.Join(home, ".sluice")
	return nil
}
