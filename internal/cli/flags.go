package cli

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/judge/score"
)

// network is the flags of every command that makes requests.
type network struct {
	headers      []string
	ranges       []string
	ignoreRobots bool
	timeout      string
}

func (n *network) register(cmd *cobra.Command) {
	n.registerWithTimeout(cmd, audit.ScanTimeout)
}

func (n *network) registerWithTimeout(cmd *cobra.Command, timeout time.Duration) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&n.headers, "header", "H", nil, "send `'K: V'` to the target's origin only")
	flags.StringSliceVar(&n.ranges, "allow-private", nil, "allow reading the private range `CIDR`")
	flags.BoolVar(&n.ignoreRobots, "ignore-robots", false, "ignore robots.txt, on your own staging site")
	flags.StringVar(&n.timeout, "timeout", timeout.String(), "give each site at most `TIME`")
	completeWith(cmd, "header", func() []string { return nil })
	completeWith(cmd, "timeout", func() []string { return []string{"10s", "30s", "1m", "5m"} })
	completeWith(cmd, "allow-private", func() []string {
		return []string{"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}
	})
}

func (n *network) apply(options *audit.Options) error {
	options.IgnoreRobots = n.ignoreRobots
	for i, header := range n.headers {
		name, value, err := guard.ParseHeader(header)
		if err != nil || value == "" {
			// The text may hold a secret, so the message only counts.
			return fmt.Errorf("--header number %d cannot be sent; write it as 'Name: value', in quotes and on one line", i+1)
		}
		if options.Header == nil {
			options.Header = http.Header{}
		}
		options.Header.Add(name, value)
	}
	for _, text := range n.ranges {
		prefix, err := guard.ParseRange(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("--allow-private: %w", err)
		}
		options.AllowPrivate = append(options.AllowPrivate, prefix)
	}
	timeout, err := time.ParseDuration(n.timeout)
	if err != nil || timeout <= 0 {
		return fmt.Errorf("--timeout %q is not a length of time; give one with its unit, such as 30s or 2m", n.timeout)
	}
	options.Timeout = timeout
	return nil
}

func registerBrowser(cmd *cobra.Command, setting *string, preset string) {
	cmd.Flags().StringVar(setting, "browser", preset, "use Chromium `WHEN`: auto, on, off")
	completeWith(cmd, "browser", func() []string { return []string{audit.BrowserAuto, audit.BrowserOn, audit.BrowserOff} })
}

func checkReadBounds(maxPages int, save string) error {
	switch {
	case maxPages < 1:
		return errors.New("--max-pages must be 1 or more")
	case save == standardStream:
		return errors.New("--save writes a zip; name a file for it")
	}
	return nil
}

// scoring is the flags that choose how a score is worked out.
type scoring struct {
	profile string
	version int
}

func (s *scoring) register(cmd *cobra.Command, profileUsage string) {
	cmd.Flags().StringVar(&s.profile, "profile", "", profileUsage)
	s.registerRules(cmd)
	completeWith(cmd, "profile", func() []string {
		rules, err := score.Load(score.DefaultVersion)
		if err != nil {
			return nil
		}
		return rules.ProfileIDs()
	})
}

func (s *scoring) registerRules(cmd *cobra.Command) {
	cmd.Flags().IntVar(&s.version, "rules", score.DefaultVersion, "use version `N` of the score's rules")
	completeWith(cmd, "rules", ruleVersions)
}

func ruleVersions() []string {
	var versions []string
	for _, version := range score.Versions() {
		versions = append(versions, strconv.Itoa(version))
	}
	return versions
}

// load returns the chosen rules, once it has checked the profile against them.
func (s *scoring) load() (*score.Rules, error) {
	if s.version < 1 {
		return nil, fmt.Errorf("--rules %d is not a version; use %s", s.version, strings.Join(ruleVersions(), " or "))
	}
	rules, err := score.Load(s.version)
	if err != nil {
		return nil, fmt.Errorf("--rules: %w", err)
	}
	s.profile = strings.ToLower(strings.TrimSpace(s.profile))
	if s.profile != "" {
		if err := rules.CheckProfile(s.profile); err != nil {
			return nil, fmt.Errorf("--profile: %w", err)
		}
	}
	return rules, nil
}

func (s *scoring) apply(cmd *cobra.Command, options *audit.Options) error {
	if _, err := s.load(); err != nil {
		return err
	}
	options.Profile = s.profile
	// Saved evidence keeps its own version unless the user names one.
	if cmd.Flags().Changed("rules") {
		options.RulesVersion = s.version
	}
	return nil
}

// gate is --fail-under.
type gate struct {
	minimum int
	on      bool
	// failures counts the results that did not pass, and first says why one did not.
	failures int
	first    string
}

func (g *gate) register(cmd *cobra.Command) {
	cmd.Flags().IntVar(&g.minimum, "fail-under", 0, "exit 1 unless the score is at least `N`")
	completeWith(cmd, "fail-under", func() []string { return []string{"20", "40", "60", "80"} })
}

func (g *gate) prepare(cmd *cobra.Command) error {
	g.on = cmd.Flags().Changed("fail-under")
	if g.minimum < 0 || g.minimum > 100 {
		return errors.New("--fail-under takes a score from 0 to 100")
	}
	return nil
}

// check notes one result. A scan that may have missed something never passes.
func (g *gate) check(subject string, value int, complete bool) {
	var reason string
	switch {
	case !g.on:
		return
	case value < g.minimum:
		reason = fmt.Sprintf("%s scores %d, under --fail-under %d; see its fixes", subject, value, g.minimum)
	case !complete:
		reason = fmt.Sprintf("the scan of %s is incomplete, so --fail-under cannot pass; see its problems and scan again", subject)
	default:
		return
	}
	if g.failures++; g.failures == 1 {
		g.first = reason
	}
}

func (g *gate) verdict() error {
	switch g.failures {
	case 0:
		return nil
	case 1:
		return failWith(exitGateFailed, "%s", g.first)
	default:
		return failWith(exitGateFailed, "%s (%d more failed too)", g.first, g.failures-1)
	}
}
