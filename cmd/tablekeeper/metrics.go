package main

import (
	"fmt"
	"net/http"
	"time"

	prometheus "github.com/VictoriaMetrics/metrics" // Prometheus's own client would add 2 MB to an idle bot

	"tablekeeper/bot/discord"
)

// No label names a server or a person, so the metrics stay small and private.
type metrics struct {
	set        *prometheus.Set
	latency    *prometheus.PrometheusHistogram
	lastBackup *prometheus.Gauge
}

func newMetrics(s *service) *metrics {
	prometheus.ExposeMetadata(true)
	set := prometheus.NewSet()
	set.NewGauge("tablekeeper_shards", func() float64 {
		_, all := s.bot.Shards()
		return float64(all)
	})
	set.NewGauge("tablekeeper_shards_connected", func() float64 {
		up, _ := s.bot.Shards()
		return float64(up)
	})
	return &metrics{
		set,
		set.NewPrometheusHistogram("tablekeeper_interaction_seconds"),
		set.NewGauge("tablekeeper_last_backup_timestamp_seconds", nil),
	}
}

func (m *metrics) observe(command string, result discord.Result, took time.Duration) {
	m.set.GetOrCreateCounter(fmt.Sprintf("tablekeeper_interactions_total{command=%q,result=%q}", command, result)).Inc()
	m.latency.Update(took.Seconds())
}

func (m *metrics) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.set.WritePrometheus(w)
	prometheus.WriteProcessMetrics(w)
}
