package server

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics are what one process has counted.
type metrics struct {
	requests, scans         *prometheus.CounterVec
	requestTimes, scanTimes *prometheus.HistogramVec
}

func newMetrics() *metrics {
	m := &metrics{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "doorknock_http_requests_total", Help: "Requests answered.",
		}, []string{"route", "status"}),
		requestTimes: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "doorknock_http_request_duration_seconds", Help: "Time taken to answer a request.",
		}, []string{"route"}),
		scans: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "doorknock_scans_total", Help: "Scans that this process finished.",
		}, []string{"outcome"}),
		scanTimes: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "doorknock_scan_duration_seconds", Help: "Time taken to scan a site and store the result.",
			Buckets: []float64{0.25, 0.5, 1, 2, 5, 10, 20, 30, 40},
		}, []string{"outcome"}),
	}
	// A series that starts at zero shows its first scan as an increase.
	for _, outcome := range []string{"done", "incomplete", "failed"} {
		m.scans.WithLabelValues(outcome)
	}
	return m
}

func (m *metrics) countRequest(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.requestTimes.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) countScan(outcome string, took time.Duration) {
	m.scans.WithLabelValues(outcome).Inc()
	m.scanTimes.WithLabelValues(outcome).Observe(took.Seconds())
}

func (m *metrics) handler(service Service) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.requests, m.requestTimes, m.scans, m.scanTimes,
		backlog{service, prometheus.NewDesc("doorknock_scans_waiting", "Scans that no worker has taken yet, across all processes.", nil, nil)},
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
}

// A backlog asks the database how many scans wait. With no answer it reports nothing, since zero would be false.
type backlog struct {
	service     Service
	description *prometheus.Desc
}

func (b backlog) Describe(to chan<- *prometheus.Desc) { to <- b.description }

func (b backlog) Collect(to chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), probeTime)
	defer cancel()
	if waiting, err := b.service.Waiting(ctx); err == nil {
		to <- prometheus.MustNewConstMetric(b.description, prometheus.GaugeValue, float64(waiting))
	}
}
