package main

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tablekeeper/bot/discord"
)

// No label names a server or a person, so the metrics stay small and private.
type metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	latency      prometheus.Histogram
	lastBackup   prometheus.Gauge
}

func newMetrics(s *service) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		interactions: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tablekeeper_interactions_total", Help: "Commands, presses and suggestions, by how they came out.",
		}, []string{"command", "result"}),
		latency: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "tablekeeper_interaction_seconds", Help: "From an interaction's arrival to the last message of its reply.",
		}),
		lastBackup: prometheus.NewGauge(prometheus.GaugeOpts{Name: "tablekeeper_last_backup_timestamp_seconds", Help: "When the latest scheduled backup was made."}),
	}
	shards := func(name, help string, pick func(up, all int) int) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(pick(s.bot.Shards())) })
	}
	m.registry.MustRegister(m.interactions, m.latency, m.lastBackup,
		shards("tablekeeper_shards", "Gateway connections that there should be.", func(_, all int) int { return all }),
		shards("tablekeeper_shards_connected", "Gateway connections that are up.", func(up, _ int) int { return up }),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

func (m *metrics) observe(command string, result discord.Result, took time.Duration) {
	m.interactions.WithLabelValues(command, string(result)).Inc()
	m.latency.Observe(took.Seconds())
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
