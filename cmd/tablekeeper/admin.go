package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const probeTime = 8 * time.Second // longer than SQLite waits for a lock

// listen serves /healthz and /metrics, if admin.listen is set.
func (s *service) listen(ctx context.Context) (stop func(), err error) {
	if s.adminAddress == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.adminAddress)
	if err != nil {
		return nil, fmt.Errorf("the setting admin.listen: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", s.health)
	routes.Handle("GET /metrics", s.metrics)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: probeTime}
	s.log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("/healthz and /metrics have stopped", "error", err)
		}
	}()
	return func() { _ = server.Close() }, nil // nothing is left to do about a failure
}

func (s *service) health(w http.ResponseWriter, r *http.Request) {
	if up, all := s.bot.Shards(); up < all {
		why := fmt.Sprintf("not connected to Discord: %d of %d shards are up", up, all)
		http.Error(w, why, http.StatusServiceUnavailable)
	} else if err := s.db.Ping(r.Context()); err != nil {
		http.Error(w, "cannot write to the database: "+err.Error(), http.StatusServiceUnavailable)
	} else {
		fmt.Fprintln(w, "ok")
	}
}

// healthCommand is for an image that has no curl.
func healthCommand() *cobra.Command {
	return configured(&cobra.Command{
		Use:   "health",
		Short: "Ask a running bot whether it is well, at admin.listen",
		Args:  cobra.NoArgs,
	}, probe)
}

func probe(cmd *cobra.Command, config *config, _ []string) error {
	host, port, err := net.SplitHostPort(config.adminAddress)
	if err != nil {
		return errors.New("the setting admin.listen is off, so there is nothing to ask")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	address := "http://" + net.JoinHostPort(host, port) + "/healthz"
	req, err := http.NewRequestWithContext(cmd.Context(), http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	answer, err := (&http.Client{Timeout: probeTime, Transport: &http.Transport{DisableKeepAlives: true}}).Do(req)
	if err != nil {
		return fmt.Errorf("no bot is answering: %w", err)
	}
	defer answer.Body.Close()
	words, err := io.ReadAll(io.LimitReader(answer.Body, 1000))
	if answer.StatusCode != http.StatusOK {
		return errors.New(strings.TrimSpace(string(words)))
	}
	fmt.Fprint(cmd.OutOrStdout(), string(words))
	return err
}
